import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** For each folder of Storm jars, prints one line of JSON: the config constants, their annotations and defaults.yaml. */
public class DumpConfig {
    public static void main(String[] folders) throws Exception {
        for (String folder : folders) {
            try (URLClassLoader storm = new URLClassLoader(jarsIn(folder), ClassLoader.getPlatformClassLoader());
                 InputStream defaults = storm.getResourceAsStream("defaults.yaml")) {
                System.out.printf("{\"config\":%s,\"daemon\":%s,\"defaults\":%s}%n",
                    constants(storm, "org.apache.storm.Config"),
                    constants(storm, "org.apache.storm.DaemonConfig"),
                    json(new String(defaults.readAllBytes(), StandardCharsets.UTF_8)));
            }
        }
    }

    private static URL[] jarsIn(String folder) throws Exception {
        List<URL> urls = new ArrayList<>();
        try (var jars = Files.newDirectoryStream(Path.of(folder), "*.jar")) {
            for (Path jar : jars) {
                urls.add(jar.toUri().toURL());
            }
        }
        return urls.toArray(URL[]::new);
    }

    private static List<String> constants(ClassLoader storm, String className) throws Exception {
        List<String> constants = new ArrayList<>();
        // Storm 1.x has no DaemonConfig.
        if (storm.getResource(className.replace('.', '/') + ".class") == null) {
            return constants;
        }
        for (Field field : storm.loadClass(className).getFields()) {
            if (field.getType() == String.class && Modifier.isStatic(field.getModifiers())) {
                List<String> annotations = new ArrayList<>();
                for (Annotation annotation : field.getAnnotations()) {
                    annotations.add(describe(annotation));
                }
                constants.add(String.format("{\"field\":%s,\"key\":%s,\"annotations\":%s}",
                    json(field.getName()), json(field.get(null)), annotations));
            }
        }
        return constants;
    }

    private static String describe(Annotation annotation) throws Exception {
        StringBuilder text = new StringBuilder("{\"name\":" + json(annotation.annotationType()));
        for (Method parameter : annotation.annotationType().getDeclaredMethods()) {
            text.append(',').append(json(parameter.getName())).append(':').append(json(parameter.invoke(annotation)));
        }
        return text.append('}').toString();
    }

    private static String json(Object value) {
        if (value instanceof Object[] items) {
            return Arrays.stream(items).map(DumpConfig::json).toList().toString();
        }
        if (value instanceof Class<?> type) {
            return json(type.getSimpleName());
        }
        if (value instanceof String text) {
            return text.chars()
                .mapToObj(c -> c < ' ' || c > '~' || c == '"' || c == '\\' ? String.format("\\u%04x", c) : Character.toString(c))
                .collect(Collectors.joining("", "\"", "\""));
        }
        return String.valueOf(value);
    }
}
