package com.acme.rig;

import static net.bytebuddy.matcher.ElementMatchers.named;
import static net.bytebuddy.matcher.ElementMatchers.none;
import static net.bytebuddy.matcher.ElementMatchers.takesArgument;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.instrument.Instrumentation;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import net.bytebuddy.agent.builder.AgentBuilder;
import net.bytebuddy.asm.Advice;

/**
 * The agent in every daemon of the rig. Nimbus, its ZooKeeper and the 2.x UI bind every interface whatever their settings
 * say, so it turns each wildcard bind into a loopback one. It also ends the JVM when the process that started it is gone.
 */
public final class Confinement {
    public static void premain(String arguments, Instrumentation instrumentation) throws IOException {
        new AgentBuilder.Default()
            .disableClassFormatChanges()
            .with(AgentBuilder.RedefinitionStrategy.RETRANSFORMATION)
            .ignore(none())
            .type(named("sun.nio.ch.Net"))
            .transform((type, description, loader, module, domain) ->
                type.visit(Advice.to(LoopbackBind.class).on(named("bind").and(takesArgument(2, InetAddress.class)))))
            .installOn(instrumentation);
        requireLoopbackBinds();

        Thread watcher = new Thread(Confinement::haltAtEndOfInput, "parent-watcher");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** A client socket never listens, so the check is harmless on a JDK where the advice did not apply. */
    private static void requireLoopbackBinds() throws IOException {
        try (Socket probe = new Socket()) {
            probe.bind(new InetSocketAddress(0));
            if (!probe.getLocalAddress().isLoopbackAddress()) {
                throw new IllegalStateException("Cannot confine this JVM to loopback; use Java 17.");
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

    static final class LoopbackBind {
        @Advice.OnMethodEnter
        static void narrow(@Advice.Argument(value = 2, readOnly = false) InetAddress address) {
            if (address.isAnyLocalAddress()) {
                address = InetAddress.getLoopbackAddress();
            }
        }
    }
}
