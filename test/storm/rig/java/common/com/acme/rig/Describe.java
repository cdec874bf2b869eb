package com.acme.rig;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.apache.storm.generated.ExecutorSummary;
import org.apache.storm.generated.Nimbus;
import org.apache.storm.generated.TopologyInfo;
import org.apache.storm.utils.NimbusClient;
import org.apache.storm.utils.Utils;

/** `NAME FILE` writes a topology's executors and config as JSON, once it is active and assigned. It needs no UI. */
public final class Describe {
    public static void main(String[] args) throws Exception {
        Nimbus.Iface nimbus = NimbusClient.getConfiguredClient(Utils.readStormConfig()).getClient();
        String id = nimbus.getClusterInfo().get_topologies().stream()
            .filter(topology -> topology.get_name().equals(args[0])).findFirst().orElseThrow().get_id();
        TopologyInfo info = nimbus.getTopologyInfo(id);
        while (!info.get_status().equals("ACTIVE") || info.get_executors_size() == 0) {
            Thread.sleep(100);
            info = nimbus.getTopologyInfo(id);
        }
        String executors = info.get_executors().stream().map(Describe::toJson).collect(Collectors.joining(","));
        Files.writeString(Path.of(args[1]), "{\"executors\":[" + executors + "],\"config\":" + nimbus.getTopologyConf(id) + "}");
    }

    private static String toJson(ExecutorSummary executor) {
        int tasks = executor.get_executor_info().get_task_end() - executor.get_executor_info().get_task_start() + 1;
        return "{\"component\":\"" + executor.get_component_id() + "\",\"tasks\":" + tasks + ",\"port\":" + executor.get_port() + "}";
    }
}
