package com.acme.rig;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.TupleUtils;
import org.apache.storm.utils.Utils;

/** Sleeps, passes (key, value) on, and acks. Sleeping costs no CPU, so two cores can stand for a large cluster. */
public class WorkBolt extends BaseRichBolt {
    private static final ThreadLocal<Sleeper> SLEEPER = ThreadLocal.withInitial(Sleeper::new);

    private final Map<String, Share> outputs = new LinkedHashMap<>(Map.of(Utils.DEFAULT_STREAM_ID, new Share(1)));
    private double latencyMs;

    protected transient OutputCollector collector;

    public void setLatencyMs(double latencyMs) {
        this.latencyMs = latencyMs;
    }

    /** Tuples out per tuple in, on the default stream: 3 splits, 0.25 filters, 0 is a sink. */
    public void setFanOut(double fanOut) {
        withStream(Utils.DEFAULT_STREAM_ID, fanOut);
    }

    /** A further output stream, for `configMethods`. */
    public void withStream(String stream, Number fanOut) {
        outputs.put(stream, new Share(fanOut.doubleValue()));
    }

    @Override
    public void prepare(Map conf, TopologyContext context, OutputCollector collector) {
        this.collector = collector;
    }

    @Override
    public void execute(Tuple input) {
        if (!TupleUtils.isTick(input)) {
            SLEEPER.get().sleep(latencyMs);
            finish(input);
        }
    }

    protected void finish(Tuple input) {
        outputs.forEach((stream, fanOut) -> {
            for (int copies = fanOut.next(); copies > 0; copies--) {
                collector.emit(stream, input, new Values(input.getValueByField("key"), input.getValueByField("value")));
            }
        });
        collector.ack(input);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        outputs.keySet().forEach(stream -> declarer.declareStream(stream, new Fields("key", "value")));
    }
}
