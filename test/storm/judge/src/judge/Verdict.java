package judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The answer to a request, filled in as far as the topology gets. judge.ts documents the fields. */
final class Verdict {
    record Size(int executors, int tasks) {}

    boolean accepted;
    String stage;
    String message;
    List<String> exceptions = new ArrayList<>();
    String name;
    Map<String, Object> config;
    Object typedConfig;
    Map<String, String> classes = new TreeMap<>();
    Map<String, Size> components;

    void refuse(Throwable thrown) {
        List<String> messages = new ArrayList<>();
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            exceptions.add(cause.getClass().getName());
            // Thrift's exceptions keep their text out of getMessage().
            messages.add(cause.getMessage() == null ? cause.toString() : cause.getMessage());
        }
        message = String.join("\n", messages);
    }
}
