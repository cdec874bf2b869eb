// For each classpath of Storm's jars, prints one line of JSON: the config constants, their annotations and defaults.yaml.

import java.lang.annotation.Annotation;

void main(String[] classpaths) throws Exception {
    for (String classpath : classpaths) {
        try (URLClassLoader storm = new URLClassLoader(jarsIn(classpath), ClassLoader.getPlatformClassLoader());
             InputStream defaults = storm.getResourceAsStream("defaults.yaml")) {
            System.out.printf("{\"config\":%s,\"daemon\":%s,\"defaults\":%s}%n",
                constants(storm, "org.apache.storm.Config"),
                constants(storm, "org.apache.storm.DaemonConfig"),
                json(new String(defaults.readAllBytes(), StandardCharsets.UTF_8)));
        }
    }
}

URL[] jarsIn(String classpath) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (String jar : classpath.split(File.pathSeparator)) {
        urls.add(Path.of(jar).toUri().toURL());
    }
    return urls.toArray(URL[]::new);
}

List<String> constants(ClassLoader storm, String className) throws Exception {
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

String describe(Annotation annotation) throws Exception {
    StringBuilder text = new StringBuilder("{\"name\":" + json(annotation.annotationType()));
    for (Method parameter : annotation.annotationType().getDeclaredMethods()) {
        text.append(',').append(json(parameter.getName())).append(':').append(json(parameter.invoke(annotation)));
    }
    return text.append('}').toString();
}

String json(Object value) {
    return switch (value) {
        case Object[] items -> Arrays.stream(items).map(this::json).toList().toString();
        case Class<?> type -> json(type.getSimpleName());
        case String text -> text.chars()
            .mapToObj(c -> c < ' ' || c > '~' || c == '"' || c == '\\' ? String.format("\\u%04x", c) : Character.toString(c))
            .collect(Collectors.joining("", "\"", "\""));
        case null, default -> String.valueOf(value);
    };
}
