package com.acme.rig;

import java.util.List;
import org.apache.storm.generated.KillOptions;
import org.apache.storm.generated.Nimbus;
import org.apache.storm.thrift.TApplicationException;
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
        while (mayBeListed(nimbus, names)) {
            Thread.sleep(100);
        }
    }

    private static boolean mayBeListed(Nimbus.Iface nimbus, List<String> names) throws Exception {
        try {
            return nimbus.getClusterInfo().get_topologies().stream().anyMatch(topology -> names.contains(topology.get_name()));
        } catch (TApplicationException removedMeanwhile) {
            // Nimbus 1.2 can fail to list a topology that it is removing.
            return true;
        }
    }
}
