package com.acme.rig;

import clojure.java.api.Clojure;

/** ZooKeeper, Nimbus with its Thrift port, and one supervisor with `args[0]` slots, whose workers run in this JVM. */
public final class Cluster {
    public static void main(String[] args) throws Exception {
        // The Java face of the 1.x LocalCluster cannot open the Thrift port.
        Clojure.var("clojure.core", "require").invoke(Clojure.read("org.apache.storm.testing"));
        Object options = Clojure.read("(:nimbus-daemon true :supervisors 1 :supervisor-slot-port-min 6700"
            + " :daemon-conf {\"topology.enable.message.timeouts\" true}"
            + " :ports-per-supervisor " + Integer.parseInt(args[0]) + ")");
        Clojure.var("clojure.core", "apply").invoke(Clojure.var("org.apache.storm.testing", "mk-local-storm-cluster"), options);
        Thread.currentThread().join();
    }
}
