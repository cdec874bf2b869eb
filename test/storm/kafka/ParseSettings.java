// Reads lines of KEY=TEXT, and prints a line for each classpath of a Kafka client: for each setting,
// y if ConsumerConfig takes it, n if it refuses it, and - if it has no such key.

void main(String[] classpaths) throws Exception {
    List<String[]> settings = new String(System.in.readAllBytes()).lines().map(line -> line.split("=", 2)).toList();
    for (String classpath : classpaths) {
        List<URL> jars = new ArrayList<>();
        for (String jar : classpath.split(File.pathSeparator)) {
            jars.add(Path.of(jar).toUri().toURL());
        }
        var client = new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        Thread.currentThread().setContextClassLoader(client);
        Field field = client.loadClass("org.apache.kafka.clients.consumer.ConsumerConfig").getDeclaredField("CONFIG");
        field.setAccessible(true);
        Object definitions = field.get(null);
        var names = (Set<?>) definitions.getClass().getMethod("names").invoke(definitions);
        for (String[] setting : settings) {
            IO.print(names.contains(setting[0]) ? verdict(definitions, setting) : '-');
        }
        IO.println();
    }
}

char verdict(Object definitions, String[] setting) throws Exception {
    String anyClass = "java.lang.String";
    var properties = new HashMap<>(Map.of("bootstrap.servers", "unused:1", "key.deserializer", anyClass, "value.deserializer", anyClass));
    properties.put(setting[0], setting[1]);
    try {
        definitions.getClass().getMethod("parse", Map.class).invoke(definitions, properties);
        return 'y';
    } catch (InvocationTargetException _) {
        return 'n';
    }
}
