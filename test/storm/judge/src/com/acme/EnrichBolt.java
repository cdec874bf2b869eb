package com.acme;

import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;

public class EnrichBolt extends BaseBasicBolt implements Settings {
    public EnrichBolt() {}
    public EnrichBolt(Object first) {}
    public EnrichBolt(Object first, Object second) {}
    public EnrichBolt(Object first, Object second, Object third) {}

    @Override
    public void execute(Tuple tuple, BasicOutputCollector collector) {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        Outputs.declare(declarer);
    }
}
