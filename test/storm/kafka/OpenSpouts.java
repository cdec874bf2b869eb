// For each Flux file, has its real KafkaSpout make its consumer, and prints "opens" or why not. No broker is needed.

import org.apache.storm.flux.FluxBuilder;
import org.apache.storm.flux.model.ExecutionContext;
import org.apache.storm.flux.model.TopologyDef;
import org.apache.storm.flux.parser.FluxParser;
import org.apache.storm.kafka.spout.KafkaSpoutConfig;
import org.apache.storm.utils.Utils;

void main(String[] files) throws Exception {
    for (String file : files) {
        TopologyDef definition = FluxParser.parseFile(file, false, false, null, false);
        var topology = FluxBuilder.buildTopology(new ExecutionContext(definition, FluxBuilder.buildConfig(definition)));
        Object spout = Utils.getSetComponentObject(topology.get_spouts().get("source").get_spout_object());
        try (AutoCloseable consumer = consumerOf(spout)) {
            // The spout asks this for each partition that it is given. For none, the answer needs no broker.
            for (Method method : consumer.getClass().getMethods()) {
                if (method.getName().equals("committed") && List.of(method.getParameterTypes()).equals(List.of(Set.class))) {
                    method.invoke(consumer, Set.of());
                }
            }
            IO.println("opens");
        } catch (InvocationTargetException refusal) {
            IO.println(refusal.getCause().toString().replace('\n', ' '));
        }
    }
}

/** The factory's name and its parameter differ from one line of Storm to the next. */
AutoCloseable consumerOf(Object spout) throws Exception {
    var config = (KafkaSpoutConfig<?, ?>) field(spout, "KafkaSpoutConfig");
    Object factory = field(spout, "Factory");
    Method create = Arrays.stream(factory.getClass().getMethods()).filter(m -> m.getName().equals("createConsumer")).findAny().orElseThrow();
    return (AutoCloseable) create.invoke(factory, create.getParameterTypes()[0] == Map.class ? config.getKafkaProps() : config);
}

Object field(Object owner, String typeEnding) throws Exception {
    Field field = Arrays.stream(owner.getClass().getDeclaredFields()).filter(f -> f.getType().getName().endsWith(typeEnding)).findAny().orElseThrow();
    field.setAccessible(true);
    return field.get(owner);
}
