package judge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.storm.Config;
import org.apache.storm.daemon.StormCommon;
import org.apache.storm.daemon.nimbus.Nimbus;
import org.apache.storm.daemon.worker.WorkerState;
import org.apache.storm.executor.bolt.BoltExecutor;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.metrics2.StormMetricRegistry;
import org.apache.storm.policy.IWaitStrategy;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.utils.ConfigUtils;
import org.apache.storm.utils.ObjectReader;
import org.apache.storm.utils.ReflectionUtils;
import org.apache.storm.utils.ServerUtils;
import org.apache.storm.utils.Utils;
import org.apache.storm.validation.ConfigValidation;

final class Storm2 implements Cluster {
    private static final String HEAP_CHECK = "validateTopologyWorkerMaxHeapSizeConfigs";

    // The submitter's checks of the name and for a spout both arrived in 2.3.
    private final boolean checksEarly = Reflect.has(Utils.class, "validateTopologyName", 1);

    @Override
    public void checkInSubmitter(String name, Map<String, Object> ownConf, StormTopology topology) throws Throwable {
        if (checksEarly) {
            Reflect.call(Utils.class, "validateTopologyName", name);
        }
        Confs.requireJson(ownConf);
        if (checksEarly && topology.get_spouts_size() == 0) {
            throw new IllegalArgumentException("Topology " + name + " does not have any spout");
        }
        ConfigValidation.validateTopoConf(Confs.overDefaults(ownConf));
        if (!checksEarly && !Utils.isValidKey(name)) {
            throw new IllegalArgumentException(name + " does not appear to be a valid topology name.");
        }
    }

    @Override
    public Map<String, Object> admit(String name, Map<String, Object> ownConf, StormTopology topology) throws Throwable {
        Reflect.call(Nimbus.class, "validateTopologyName", name);
        ConfigValidation.validateTopoConf(ownConf);
        Reflect.call(Reflect.has(ServerUtils.class, HEAP_CHECK, 3) ? ServerUtils.class : Nimbus.class, HEAP_CHECK,
            ownConf, topology, ObjectReader.getDouble(Confs.DEFAULTS.get(Config.TOPOLOGY_WORKER_MAX_HEAP_SIZE_MB)));
        return Confs.overDefaults(Reflect.call(Nimbus.class, "normalizeConf", Confs.DEFAULTS, new HashMap<>(ownConf), topology));
    }

    @Override
    public StormTopology normalize(Map<String, Object> conf, StormTopology topology) throws Throwable {
        return Reflect.call(Nimbus.class, "normalizeTopology", conf, topology);
    }

    @Override
    public StormTopology systemTopology(Map<String, Object> conf, StormTopology topology) throws Throwable {
        return StormCommon.systemTopology(conf, topology);
    }

    @Override
    public Map<Integer, String> taskToComponent(Map<String, Object> conf, StormTopology topology) throws Throwable {
        return StormCommon.stormTaskInfo(topology, conf);
    }

    @Override
    public int countExecutors(int parallelism, List<Integer> tasks) {
        return Utils.partitionFixed(parallelism, tasks).size();
    }

    @Override
    public void startWorker(Map<String, Object> conf) throws Throwable {
        WorkerState worker = Reflect.blank(WorkerState.class);
        Reflect.set(worker, "topologyId", "judged");
        Reflect.set(worker, "metricRegistry", new StormMetricRegistry());
        // With no executors, the sizes are checked but no queue is allocated.
        if (Reflect.has(WorkerState.class, "mkReceiveQueueMap", 3)) {
            Reflect.call(worker, "mkReceiveQueueMap", conf, Set.of(), Map.of());
        } else {
            Reflect.call(worker, "mkReceiveQueueMap", conf, Set.of());
        }
        var transfer = Reflect.load("org.apache.storm.daemon.worker.WorkerTransfer").getDeclaredConstructors()[0];
        transfer.setAccessible(true);
        transfer.newInstance(worker, conf, 0);
        ConfigUtils.mkStatsSampler(conf);
    }

    @Override
    public Map<String, Object> startExecutor(Map<String, Object> conf, WorkerTopologyContext context, String id) throws Throwable {
        BoltExecutor executor = Reflect.blank(BoltExecutor.class);
        Map<String, Object> own = Reflect.call(executor, "normalizedComponentConf", conf, context, id);
        Reflect.call(executor, "outboundComponents", context, id, own);
        boolean isSpout = context.getRawTopology().get_spouts().containsKey(id);
        // Executors read these as ints, which unlike the validators refuses a number such as 5.0.
        ObjectReader.getInt(own.get(isSpout ? Config.TOPOLOGY_MAX_SPOUT_PENDING : Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS), 0);
        IWaitStrategy strategy = ReflectionUtils.newInstance(
            (String) own.get(isSpout ? Config.TOPOLOGY_SPOUT_WAIT_STRATEGY : Config.TOPOLOGY_BOLT_WAIT_STRATEGY));
        // The enum of situations was renamed along the way; its constants were not.
        for (Object situation : Reflect.find(IWaitStrategy.class, "prepare", 2).getParameterTypes()[1].getEnumConstants()) {
            if (situation.toString().equals(isSpout ? "SPOUT_WAIT" : "BOLT_WAIT")) {
                Reflect.call(strategy, "prepare", own, situation);
            }
        }
        return own;
    }
}
