package judge;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.storm.Config;
import org.apache.storm.blobstore.BlobStore;
import org.apache.storm.flux.FluxBuilder;
import org.apache.storm.flux.model.ExecutionContext;
import org.apache.storm.flux.model.TopologyDef;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.utils.ConfigUtils;
import org.apache.storm.utils.ThriftTopologyUtils;
import org.apache.storm.utils.Utils;

/** Reads one request per line of JSON and answers each with what Storm makes of the topology. */
public record Judge(Cluster cluster) {
    public static void main(String[] args) throws Throwable {
        PrintStream answers = System.out;
        // Flux prints every included file.
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Judge judge = new Judge((Cluster) Reflect.load("judge.Storm1", "judge.Storm2").getDeclaredConstructor().newInstance());
        // Storm 2.8 lets NaN through, for which JSON has no number.
        JsonSerializer<Number> numbers = (value, type, context) ->
            Double.isFinite(value.doubleValue()) ? new JsonPrimitive(value) : new JsonPrimitive(value.toString());
        Gson gson = new GsonBuilder().serializeNulls().registerTypeHierarchyAdapter(Number.class, numbers).create();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try {
            for (String line; (line = requests.readLine()) != null; ) {
                answers.println(gson.toJson(judge.judge(gson.fromJson(line, Request.class))));
            }
        } catch (Throwable broken) {
            broken.printStackTrace();
            System.exit(1);
        }
        // A window that failed half way through its start may have left a timer thread.
        System.exit(0);
    }

    private Verdict judge(Request request) {
        Verdict verdict = new Verdict();
        try {
            submit(request, verdict);
            verdict.accepted = true;
            verdict.stage = "running";
        } catch (Reflect.Mismatch | OutOfMemoryError harnessFault) {
            throw harnessFault;
        } catch (Throwable refusal) {
            verdict.refuse(refusal);
        }
        return verdict;
    }

    private void submit(Request request, Verdict verdict) throws Throwable {
        verdict.stage = "parse";
        TopologyDef definition = Parser.parse(request);
        String name = verdict.name = definition.getName();

        verdict.stage = "build";
        if (request.standIns()) {
            new StandIns(definition).install();
        }
        Config ownConf = FluxBuilder.buildConfig(definition);
        StormTopology topology = FluxBuilder.buildTopology(new ExecutionContext(definition, ownConf));

        verdict.stage = "submit";
        cluster.checkInSubmitter(name, ownConf, topology);
        verdict.config = Confs.throughJson(ownConf);
        verdict.typedConfig = Confs.typed(ownConf);
        topology = Utils.deserialize(Utils.serialize(topology), StormTopology.class);

        verdict.stage = "nimbus";
        Map<String, Object> conf = cluster.admit(name, verdict.config, topology);
        topology = cluster.normalize(conf, topology);
        StormTopology system = cluster.systemTopology(conf, topology);
        // Nimbus stores the jar under a key made from the name, which restricts names further than its own check does.
        BlobStore.validateKey(ConfigUtils.masterStormJarKey(name + "-1-0"));
        Map<Integer, String> taskToComponent = cluster.taskToComponent(conf, topology);
        Map<String, List<Integer>> tasks = new TreeMap<>();
        ThriftTopologyUtils.getComponentIds(system).forEach(id -> tasks.put(id, new ArrayList<>()));
        new TreeMap<>(taskToComponent).forEach((task, id) -> tasks.get(id).add(task));
        verdict.components = sizes(system, tasks);

        verdict.stage = "worker";
        if (request.standIns()) {
            conf.put(Config.TOPOLOGY_SKIP_MISSING_KRYO_REGISTRATIONS, true);
        }
        new Worker(cluster, Confs.throughJson(conf), system, taskToComponent, tasks).start();
    }

    private Map<String, Verdict.Size> sizes(StormTopology system, Map<String, List<Integer>> tasks) throws Throwable {
        Map<String, Verdict.Size> sizes = new TreeMap<>();
        for (var component : tasks.entrySet()) {
            ComponentCommon common = ThriftTopologyUtils.getComponentCommon(system, component.getKey());
            int parallelism = common.is_set_parallelism_hint() ? common.get_parallelism_hint() : 1;
            List<Integer> own = component.getValue();
            sizes.put(component.getKey(), new Verdict.Size(own.isEmpty() ? 0 : cluster.countExecutors(parallelism, own), own.size()));
        }
        sizes.remove("__system");
        return sizes;
    }
}
