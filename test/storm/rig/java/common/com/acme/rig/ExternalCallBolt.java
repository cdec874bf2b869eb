package com.acme.rig;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.Tuple;

/** Calls a system that serves only so many calls a second, so more executors raise the latency and not the throughput. */
public class ExternalCallBolt extends WorkBolt {
    /** When each system last served a call. The rig's workers share one JVM, so this spans them all. */
    private static final Map<String, AtomicLong> SERVED_AT = new ConcurrentHashMap<>();

    private double callsPerSecond = Double.POSITIVE_INFINITY;
    private String system = "database";

    private transient AtomicLong servedAt;

    public void setCallsPerSecond(double callsPerSecond) {
        this.callsPerSecond = callsPerSecond;
    }

    /** Bolts of one topology that name the same system share its limit. */
    public void setSystem(String system) {
        this.system = system;
    }

    @Override
    public void prepare(Map conf, TopologyContext context, OutputCollector collector) {
        super.prepare(conf, context, collector);
        servedAt = SERVED_AT.computeIfAbsent(context.getStormId() + "/" + system, key -> new AtomicLong(System.nanoTime()));
    }

    @Override
    protected void finish(Tuple input) {
        long gapNanos = (long) (1e9 / callsPerSecond);
        Sleeper.until(servedAt.updateAndGet(previous -> Math.max(previous + gapNanos, System.nanoTime())));
        super.finish(input);
    }
}
