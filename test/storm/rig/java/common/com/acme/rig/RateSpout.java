package com.acme.rig;

import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/** Emits (key, value) like a queue that fills at a fixed rate: held back, it builds a backlog and drains it later. */
public class RateSpout extends BaseRichSpout {
    private double rate = Double.POSITIVE_INFINITY;
    private int keys = 10_000;
    private double hotKeyShare;
    private boolean messageIds = true;
    private boolean replay = true;

    private transient SpoutOutputCollector collector;
    private transient Queue<Values> failed;
    private transient double ratePerTask;
    private transient long startNanos;
    private transient long emitted;

    /** Tuples per second over all tasks. Unset or 0 is unlimited. */
    public void setRate(double rate) {
        this.rate = rate > 0 ? rate : Double.POSITIVE_INFINITY;
    }

    public void setKeys(int keys) {
        this.keys = keys;
    }

    /** The share of tuples, 0 to 1, that carry one and the same key. */
    public void setHotKeyShare(double hotKeyShare) {
        this.hotKeyShare = hotKeyShare;
    }

    public void setMessageIds(boolean messageIds) {
        this.messageIds = messageIds;
    }

    public void setReplay(boolean replay) {
        this.replay = replay;
    }

    @Override
    public void open(Map conf, TopologyContext context, SpoutOutputCollector collector) {
        this.collector = collector;
        failed = new ArrayDeque<>();
        ratePerTask = rate / context.getComponentTasks(context.getThisComponentId()).size();
    }

    @Override
    public void activate() {
        startNanos = System.nanoTime();
        emitted = 0;
    }

    @Override
    public void nextTuple() {
        if (!failed.isEmpty()) {
            emit(failed.remove());
        } else if (emitted < (System.nanoTime() - startNanos) / 1e9 * ratePerTask) {
            ThreadLocalRandom random = ThreadLocalRandom.current();
            String key = random.nextDouble() < hotKeyShare ? "hot" : "key-" + random.nextInt(keys);
            emit(new Values(key, emitted++));
        }
    }

    private void emit(Values tuple) {
        collector.emit(tuple, messageIds ? tuple : null);
    }

    @Override
    public void fail(Object messageId) {
        if (replay) {
            failed.add((Values) messageId);
        }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        declarer.declare(new Fields("key", "value"));
    }
}
