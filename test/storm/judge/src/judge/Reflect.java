package judge;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import sun.misc.Unsafe;

/** Reaches the parts of Storm that are private, or whose signatures differ between its lines. */
final class Reflect {
    /** The harness does not fit this Storm. It must never be mistaken for a refusal. */
    static final class Mismatch extends Error {
        Mismatch(String message) {
            super(message);
        }
    }

    private Reflect() {}

    static Method find(Class<?> type, String name, int arity) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() == arity) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        return null;
    }

    static boolean has(Class<?> type, String name, int arity) {
        return find(type, name, arity) != null;
    }

    /** Calls a method of an object, or a static method if the target is a class. */
    @SuppressWarnings("unchecked")
    static <T> T call(Object target, String name, Object... args) throws Throwable {
        Class<?> type = target instanceof Class<?> given ? given : target.getClass();
        Method method = find(type, name, args.length);
        if (method == null) {
            throw new Mismatch(type.getName() + " has no " + name + " with " + args.length + " parameters");
        }
        try {
            return (T) method.invoke(target, args);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        } catch (IllegalArgumentException wrongTypes) {
            throw new Mismatch(method + ": " + wrongTypes.getMessage());
        }
    }

    /** An instance whose constructor has not run, for classes that would open connections in it. */
    static <T> T blank(Class<T> type) throws ReflectiveOperationException {
        Field unsafe = Unsafe.class.getDeclaredField("theUnsafe");
        unsafe.setAccessible(true);
        return type.cast(((Unsafe) unsafe.get(null)).allocateInstance(type));
    }

    static void set(Object target, String name, Object value) throws ReflectiveOperationException {
        Field field = target.getClass().getDeclaredField(name);
        field.setAccessible(true);
        field.set(target, value);
    }

    /** The first of these classes that exists. */
    static Class<?> load(String... names) {
        for (String name : names) {
            try {
                return Class.forName(name);
            } catch (ClassNotFoundException absent) {
                continue;
            }
        }
        throw new Mismatch("No class named " + String.join(" or ", names));
    }
}
