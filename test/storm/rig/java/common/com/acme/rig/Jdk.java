package com.acme.rig;

import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodType;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import javax.security.auth.Subject;

/** Changes to the running JDK. Storm's own classes are never changed. */
final class Jdk {
    /** Gives a method the body that `write` makes from its original one. */
    static void rewrite(Instrumentation instrumentation, Class<?> owner, String name, MethodType type,
            BiConsumer<CodeBuilder, CodeModel> write) throws Exception {
        Predicate<MethodModel> isWanted = method ->
            method.methodName().equalsString(name) && method.methodType().equalsString(type.descriptorString());
        ClassTransform transform = ClassTransform.transformingMethods(isWanted, (method, element) -> {
            if (element instanceof CodeModel original) {
                method.withCode(code -> write.accept(code, original));
            } else {
                method.with(element);
            }
        });
        try (InputStream file = owner.getResourceAsStream(owner.getSimpleName() + ".class")) {
            byte[] changed = ClassFile.of().transformClass(ClassFile.of().parse(file.readAllBytes()), transform);
            instrumentation.redefineClasses(new ClassDefinition(owner, changed));
        }
    }

    /** Storm 1.2 calls Subject.getSubject for each request, and from Java 24 that only throws. This calls its successor. */
    @SuppressWarnings("removal")
    static void restoreGetSubject(Instrumentation instrumentation) throws Exception {
        ClassDesc subject = ClassDesc.of(Subject.class.getName());
        var getSubject = MethodType.methodType(Subject.class, java.security.AccessControlContext.class);
        rewrite(instrumentation, Subject.class, "getSubject", getSubject, (code, _) ->
            code.invokestatic(subject, "current", MethodTypeDesc.of(subject)).areturn());
    }
}
