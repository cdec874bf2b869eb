package judge;

import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.storm.generated.Bolt;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.serialization.SerializationFactory;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.ThriftTopologyUtils;
import org.apache.storm.utils.Utils;

/** The checks of one worker that holds every task. No spout is opened and only windowed bolts are prepared. */
record Worker(Cluster cluster, Map<String, Object> conf, StormTopology topology,
              Map<Integer, String> taskToComponent, Map<String, List<Integer>> tasks) {
    void start() throws Throwable {
        cluster.startWorker(conf);
        SerializationFactory.getKryo(conf);
        WorkerTopologyContext context = context(WorkerTopologyContext.class, 0);
        for (var component : tasks.entrySet()) {
            String id = component.getKey();
            if (!id.startsWith("__") && !component.getValue().isEmpty()) {
                Map<String, Object> own = cluster.startExecutor(conf, context, id);
                prepareWindow(topology.get_bolts().get(id), own, component.getValue().get(0));
            }
        }
    }

    private void prepareWindow(Bolt bolt, Map<String, Object> own, int task) throws Throwable {
        if (bolt != null && Utils.getSetComponentObject(bolt.get_bolt_object()) instanceof WindowedBoltExecutor window) {
            window.prepare(own, context(TopologyContext.class, task), new OutputCollector(null));
            window.cleanup();
        }
    }

    /** Every line's context starts with the same five parameters; the rest describe the worker and are filled by type. */
    private <T> T context(Class<T> type, int task) throws ReflectiveOperationException {
        Constructor<?> constructor =
            Arrays.stream(type.getConstructors()).max(Comparator.comparingInt(Constructor::getParameterCount)).orElseThrow();
        List<Object> args = new ArrayList<>(List.of(topology, conf, taskToComponent, tasks, outputFields()));
        Map<Class<?>, Object> fillers = Map.of(
            String.class, "judged",
            Integer.class, task,
            List.class, new ArrayList<>(taskToComponent.keySet()),
            Map.class, new HashMap<>(),
            AtomicReference.class, new AtomicReference<>(new HashMap<>()));
        Arrays.stream(constructor.getParameterTypes()).skip(args.size()).map(fillers::get).forEach(args::add);
        return type.cast(constructor.newInstance(args.toArray()));
    }

    private Map<String, Map<String, Fields>> outputFields() {
        Map<String, Map<String, Fields>> outputs = new HashMap<>();
        for (String id : tasks.keySet()) {
            ComponentCommon common = ThriftTopologyUtils.getComponentCommon(topology, id);
            Map<String, Fields> streams = new HashMap<>();
            common.get_streams().forEach((stream, info) -> streams.put(stream, new Fields(info.get_output_fields())));
            outputs.put(id, streams);
        }
        return outputs;
    }
}
