package com.acme.rig;

import org.apache.storm.generated.KillOptions;
import org.apache.storm.generated.Nimbus;
import org.apache.storm.utils.NimbusClient;
import org.apache.storm.utils.Utils;

/** Unlike `storm kill`, returns only when the name is free to submit again. */
public final class Kill {
    public static void main(String[] args) throws Exception {
        String name = args[0];
        Nimbus.Iface nimbus = NimbusClient.getConfiguredClient(Utils.readStormConfig()).getClient();
        KillOptions atOnce = new KillOptions();
        atOnce.set_wait_secs(0);
        nimbus.killTopologyWithOpts(name, atOnce);
        while (nimbus.getClusterInfo().get_topologies().stream().anyMatch(topology -> topology.get_name().equals(name))) {
            Thread.sleep(100);
        }
    }
}
