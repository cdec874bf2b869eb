package judge;

import java.util.List;
import java.util.Map;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.task.WorkerTopologyContext;

/** The steps of a submission that Storm 1.x wrote in Clojure and 2.x in Java, on a cluster with default settings. */
interface Cluster {
    /** What StormSubmitter checks before it connects. */
    void checkInSubmitter(String name, Map<String, Object> ownConf, StormTopology topology) throws Throwable;

    /** What Nimbus checks on receipt. Returns the whole conf that the topology runs with. */
    Map<String, Object> admit(String name, Map<String, Object> ownConf, StormTopology topology) throws Throwable;

    StormTopology normalize(Map<String, Object> conf, StormTopology topology) throws Throwable;

    /** Checks the graph and adds the ackers and other system components. */
    StormTopology systemTopology(Map<String, Object> conf, StormTopology topology) throws Throwable;

    Map<Integer, String> taskToComponent(Map<String, Object> conf, StormTopology topology) throws Throwable;

    int countExecutors(int parallelism, List<Integer> tasks) throws Throwable;

    /** The checks made once per worker. */
    void startWorker(Map<String, Object> conf) throws Throwable;

    /** The checks made for each executor. Returns the conf that its component is given. */
    Map<String, Object> startExecutor(Map<String, Object> conf, WorkerTopologyContext context, String id) throws Throwable;
}
