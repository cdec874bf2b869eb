package com.acme.rig;

import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.Tuple;

/** Emits and acks later, from another thread: its capacity stays low even when it is the bottleneck. */
public class AsyncBolt extends WorkBolt {
    private double ackDelayMs;
    private double acksPerSecond = Double.POSITIVE_INFINITY;

    private transient ScheduledExecutorService callbacks;
    private transient long lastDueNanos;

    public void setAckDelayMs(double ackDelayMs) {
        this.ackDelayMs = ackDelayMs;
    }

    /** The most that one task completes; the rest waits inside the bolt. */
    public void setAcksPerSecond(double acksPerSecond) {
        this.acksPerSecond = acksPerSecond;
    }

    @Override
    public void prepare(Map conf, TopologyContext context, OutputCollector collector) {
        super.prepare(conf, context, collector);
        callbacks = Executors.newSingleThreadScheduledExecutor();
        lastDueNanos = System.nanoTime();
    }

    @Override
    protected void finish(Tuple input) {
        long now = System.nanoTime();
        lastDueNanos = Math.max(now + (long) (ackDelayMs * 1e6), lastDueNanos + (long) (1e9 / acksPerSecond));
        callbacks.schedule(() -> super.finish(input), lastDueNanos - now, TimeUnit.NANOSECONDS);
    }

    @Override
    public void cleanup() {
        callbacks.shutdownNow();
    }
}
