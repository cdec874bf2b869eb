package com.acme;

import java.util.List;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.task.WorkerTopologyContext;

public class Grouping implements CustomStreamGrouping, Settings {
    public Grouping() {}
    public Grouping(Object first) {}
    public Grouping(Object first, Object second) {}
    public Grouping(Object first, Object second, Object third) {}

    @Override
    public void prepare(WorkerTopologyContext context, GlobalStreamId stream, List<Integer> targets) {}

    @Override
    public List<Integer> chooseTasks(int task, List<Object> values) {
        return List.of();
    }
}
