package judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.storm.Config;

/** The answer to a request, filled in as far as the topology gets. judge.ts documents the fields. */
final class Verdict {
    record Size(int executors, int tasks) {}

    private static final Pattern CONSTANT = Pattern.compile("(?:Field|the list|the map) ([A-Z][A-Z\\d_]+)");

    boolean accepted;
    String stage;
    String message;
    List<String> exceptions = new ArrayList<>();
    String setting;
    String name;
    Map<String, Object> config;
    Object typedConfig;
    Map<String, Size> components;

    void refuse(Throwable thrown) {
        List<String> messages = new ArrayList<>();
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            exceptions.add(cause.getClass().getName());
            // Thrift's exceptions keep their text out of getMessage().
            messages.add(cause.getMessage() == null ? cause.toString() : cause.getMessage());
        }
        message = String.join("\n", messages);
        Matcher constant = CONSTANT.matcher(message);
        setting = constant.find() ? keyOf(constant.group(1)) : null;
    }

    private static String keyOf(String constant) {
        try {
            return (String) Config.class.getField(constant).get(null);
        } catch (ReflectiveOperationException _) {
            return null;
        }
    }
}
