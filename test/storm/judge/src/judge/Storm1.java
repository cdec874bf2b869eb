package judge;

import clojure.java.api.Clojure;
import clojure.lang.IFn;
import clojure.lang.PersistentHashMap;
import clojure.lang.RT;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.spout.ISpoutWaitStrategy;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.validation.ConfigValidation;

@SuppressWarnings("unchecked")
final class Storm1 implements Cluster {
    Storm1() {
        for (String namespace : List.of("daemon.nimbus", "daemon.executor")) {
            Clojure.var("clojure.core", "require").invoke(Clojure.read("org.apache.storm." + namespace));
        }
    }

    private static IFn function(String namespace, String name) {
        IFn function = Clojure.var("org.apache.storm." + namespace, name);
        if (!((clojure.lang.Var) function).isBound()) {
            throw new Reflect.Mismatch(namespace + " has no " + name);
        }
        return function;
    }

    /** Storm's Clojure calls maps as functions, at any depth. */
    private static Object clojure(Object value) {
        return function("util", "clojurify-structure").invoke(value);
    }

    @Override
    public void checkInSubmitter(String name, Map<String, Object> ownConf, StormTopology topology) throws Throwable {
        Confs.requireJson(ownConf);
        Map<String, Object> conf = Confs.overDefaults(ownConf);
        ConfigValidation.validateFields(conf);
        Reflect.call(StormSubmitter.class, "validateTopologyWorkerMaxHeapSizeMBConfigs", conf, topology);
    }

    @Override
    public Map<String, Object> admit(String name, Map<String, Object> ownConf, StormTopology topology) {
        function("daemon.nimbus", "validate-topology-name!").invoke(name);
        function("config", "validate-configs-with-schemas").invoke(clojure(ownConf));
        Object normalized = function("daemon.nimbus", "normalize-conf").invoke(clojure(Confs.DEFAULTS), clojure(ownConf), topology);
        return Confs.overDefaults((Map<String, Object>) normalized);
    }

    @Override
    public StormTopology normalize(Map<String, Object> conf, StormTopology topology) {
        return (StormTopology) function("daemon.nimbus", "normalize-topology").invoke(clojure(conf), topology);
    }

    @Override
    public StormTopology systemTopology(Map<String, Object> conf, StormTopology topology) {
        return (StormTopology) function("daemon.common", "system-topology!").invoke(clojure(conf), topology);
    }

    @Override
    public Map<Integer, String> taskToComponent(Map<String, Object> conf, StormTopology topology) {
        return new HashMap<>((Map<Integer, String>) function("daemon.common", "storm-task-info").invoke(topology, clojure(conf)));
    }

    @Override
    public int countExecutors(int parallelism, List<Integer> tasks) {
        return RT.count(function("util", "partition-fixed").invoke(parallelism, tasks));
    }

    @Override
    public void startWorker(Map<String, Object> conf) {
        function("config", "mk-stats-sampler").invoke(PersistentHashMap.create(conf));
    }

    @Override
    public Map<String, Object> startExecutor(Map<String, Object> conf, WorkerTopologyContext context, String id) throws Throwable {
        Map<String, Object> own = (Map<String, Object>) function("daemon.executor", "normalized-component-conf")
            .invoke(PersistentHashMap.create(conf), context, id);
        function("daemon.executor", "outbound-components").invoke(context, id, own);
        if (context.getRawTopology().get_spouts().containsKey(id)) {
            Object strategy = function("util", "new-instance").invoke(own.get(Config.TOPOLOGY_SPOUT_WAIT_STRATEGY));
            ((ISpoutWaitStrategy) strategy).prepare(own);
        }
        return own;
    }
}
