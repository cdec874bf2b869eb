package com.acme;

import java.util.Map;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichSpout;

public class OrderSpout extends BaseRichSpout implements Settings {
    public OrderSpout() {}
    public OrderSpout(Object first) {}
    public OrderSpout(Object first, Object second) {}
    public OrderSpout(Object first, Object second, Object third) {}

    @Override
    public void open(Map conf, TopologyContext context, SpoutOutputCollector collector) {}

    @Override
    public void nextTuple() {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        Outputs.declare(declarer);
    }
}
