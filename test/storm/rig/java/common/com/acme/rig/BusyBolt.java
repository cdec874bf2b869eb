package com.acme.rig;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import org.apache.storm.tuple.Tuple;

/** Spends CPU time, so its latency grows once the machine has more such executors than cores. */
public class BusyBolt extends WorkBolt {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private double cpuMs;

    public void setCpuMs(double cpuMs) {
        this.cpuMs = cpuMs;
    }

    @Override
    protected void finish(Tuple input) {
        long until = THREADS.getCurrentThreadCpuTime() + (long) (cpuMs * 1e6);
        while (THREADS.getCurrentThreadCpuTime() < until) {
            Thread.onSpinWait();
        }
        super.finish(input);
    }
}
