package com.acme;

import java.util.Map;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.tuple.Tuple;

public class WriteBolt extends BaseRichBolt implements Settings {
    public WriteBolt() {}
    public WriteBolt(Object first) {}
    public WriteBolt(Object first, Object second) {}
    public WriteBolt(Object first, Object second, Object third) {}

    @Override
    public void prepare(Map conf, TopologyContext context, OutputCollector collector) {}

    @Override
    public void execute(Tuple tuple) {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        Outputs.declare(declarer);
    }
}
