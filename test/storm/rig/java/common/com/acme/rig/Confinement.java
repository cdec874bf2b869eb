package com.acme.rig;

import static java.lang.constant.ConstantDescs.CD_boolean;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodType;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.Socket;

/**
 * The agent in every daemon of the rig. Nimbus, its ZooKeeper and the 2.x UI bind every interface whatever their settings
 * say, so it turns each wildcard bind into a loopback one. It also ends the JVM when the process that started it is gone.
 */
public final class Confinement {
    private static final ClassDesc ADDRESS = ClassDesc.of(InetAddress.class.getName());
    private static final int ADDRESS_SLOT = 2;

    public static void premain(String arguments, Instrumentation instrumentation) throws Exception {
        var bind = MethodType.methodType(void.class, ProtocolFamily.class, FileDescriptor.class, InetAddress.class, int.class);
        Jdk.rewrite(instrumentation, Class.forName("sun.nio.ch.Net"), "bind", bind, (code, original) -> {
            narrowWildcard(code);
            original.forEach(code);
        });
        requireLoopbackBinds();
        Jdk.restoreGetSubject(instrumentation);
        Thread.ofPlatform().daemon().name("parent-watcher").start(Confinement::haltAtEndOfInput);
    }

    /** `if (address.isAnyLocalAddress()) address = InetAddress.getLoopbackAddress();` */
    private static void narrowWildcard(CodeBuilder code) {
        code.aload(ADDRESS_SLOT)
            .invokevirtual(ADDRESS, "isAnyLocalAddress", MethodTypeDesc.of(CD_boolean))
            .ifThen(then -> then.invokestatic(ADDRESS, "getLoopbackAddress", MethodTypeDesc.of(ADDRESS)).astore(ADDRESS_SLOT));
    }

    /** A client socket never listens, so the check is harmless on a JDK that binds in another way. */
    private static void requireLoopbackBinds() throws IOException {
        try (Socket probe = new Socket()) {
            probe.bind(new InetSocketAddress(0));
            if (!probe.getLocalAddress().isLoopbackAddress()) {
                throw new IllegalStateException("Cannot confine this JVM to loopback; use Java 25.");
            }
        }
    }

    private static void haltAtEndOfInput() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException broken) {
            broken.printStackTrace();
        }
        Runtime.getRuntime().halt(0);
    }
}
