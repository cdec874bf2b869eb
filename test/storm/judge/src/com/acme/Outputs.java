package com.acme;

import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Fields;

final class Outputs {
    private Outputs() {}

    static void declare(OutputFieldsDeclarer declarer) {
        declarer.declare(new Fields("id", "value"));
        declarer.declareStream("errors", new Fields("id", "reason"));
    }
}
