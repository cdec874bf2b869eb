package com.acme;

import java.util.Map;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.TopologyBuilder;

public class Source implements Settings {
    public Source() {}
    public Source(Object first) {}
    public Source(Object first, Object second) {}
    public Source(Object first, Object second, Object third) {}

    public StormTopology getTopology(Map<String, Object> conf) {
        TopologyBuilder builder = new TopologyBuilder();
        builder.setSpout("orders", new OrderSpout());
        builder.setBolt("write", new WriteBolt()).shuffleGrouping("orders");
        return builder.createTopology();
    }

    public StormTopology build(Map<String, Object> conf) {
        return getTopology(conf);
    }
}
