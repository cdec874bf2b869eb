package com.acme;

import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.windowing.TupleWindow;

public class WindowBolt extends BaseWindowedBolt implements Settings {
    public WindowBolt() {}
    public WindowBolt(Object first) {}
    public WindowBolt(Object first, Object second) {}
    public WindowBolt(Object first, Object second, Object third) {}

    @Override
    public void execute(TupleWindow window) {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        Outputs.declare(declarer);
    }
}
