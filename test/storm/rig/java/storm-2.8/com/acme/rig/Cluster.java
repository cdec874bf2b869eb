package com.acme.rig;

import org.apache.storm.Config;
import org.apache.storm.LocalCluster;

/** ZooKeeper, Nimbus with its Thrift port, and one supervisor with `args[0]` slots, whose workers run in this JVM. */
public final class Cluster {
    public static void main(String[] args) throws Exception {
        new LocalCluster.Builder()
            .withNimbusDaemon()
            .withSupervisors(1)
            .withPortsPerSupervisor(Integer.parseInt(args[0]))
            .withSupervisorSlotPortMin(6700)
            .withDaemonConf(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS, true)
            .build();
        Thread.currentThread().join();
    }
}
