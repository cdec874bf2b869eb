package com.acme.rig;

import java.util.Map;
import org.apache.storm.hooks.BaseTaskHook;
import org.apache.storm.hooks.info.EmitInfo;
import org.apache.storm.task.TopologyContext;

/** Makes an acker take `rig.acker.latency.ms` for each tree that it completes, so that a little traffic saturates it. */
public class SlowAckerHook extends BaseTaskHook {
    private final Sleeper sleeper = new Sleeper();
    private double latencyMs;

    @Override
    public void prepare(Map conf, TopologyContext context) {
        if (context.getThisComponentId().equals("__acker")) {
            latencyMs = ((Number) conf.get("rig.acker.latency.ms")).doubleValue();
        }
    }

    @Override
    public void emit(EmitInfo info) {
        if (latencyMs > 0) {
            sleeper.sleep(latencyMs);
        }
    }
}
