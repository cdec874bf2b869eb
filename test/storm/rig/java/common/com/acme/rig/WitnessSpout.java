package com.acme.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/**
 * Shows which cap and timeout a worker really has. Before a bolt that never acks, it emits until the cap stops it, and
 * keeps in a file how many tuples it has emitted and how many of those have timed out. It emits no more after a timeout.
 */
public class WitnessSpout extends BaseRichSpout {
    private String file;

    private transient SpoutOutputCollector collector;
    private transient int emitted;
    private transient int failed;

    public void setFile(String file) {
        this.file = file;
    }

    @Override
    public void open(Map conf, TopologyContext context, SpoutOutputCollector collector) {
        this.collector = collector;
    }

    @Override
    public void nextTuple() {
        if (failed == 0) {
            collector.emit(new Values("key", emitted), emitted++);
            report();
        }
    }

    @Override
    public void fail(Object messageId) {
        failed++;
        report();
    }

    private void report() {
        try {
            Files.writeString(Path.of(file), emitted + " emitted, " + failed + " timed out");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        declarer.declare(new Fields("key", "value"));
    }
}
