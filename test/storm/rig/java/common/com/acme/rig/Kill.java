package com.acme.rig;

import java.util.List;
import org.apache.storm.generated.KillOptions;
import org.apache.storm.generated.Nimbus;
import org.apache.storm.utils.NimbusClient;
import org.apache.storm.utils.Utils;

/** Unlike `storm kill`, returns only when the names are free to submit again. */
public final class Kill {
    public static void main(String[] args) throws Exception {
        List<String> names = List.of(args);
        Nimbus.Iface nimbus = NimbusClient.getConfiguredClient(Utils.readStormConfig()).getClient();
        KillOptions atOnce = new KillOptions();
        atOnce.set_wait_secs(0);
        for (String name : names) {
            nimbus.killTopologyWithOpts(name, atOnce);
        }
        while (nimbus.getClusterInfo().get_topologies().stream().anyMatch(topology -> names.contains(topology.get_name()))) {
            Thread.sleep(100);
        }
    }
}
