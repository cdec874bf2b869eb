package judge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.storm.utils.Utils;

final class Confs {
    static final Map<String, Object> DEFAULTS = Utils.readDefaultConfig();

    private static final Class<?> JSON =
        Reflect.load("org.apache.storm.shade.net.minidev.json.JSONValue", "org.apache.storm.shade.org.json.simple.JSONValue");

    private Confs() {}

    static Map<String, Object> overDefaults(Map<String, Object> conf) {
        Map<String, Object> merged = new HashMap<>(DEFAULTS);
        merged.putAll(conf);
        return merged;
    }

    /** A conf travels as JSON, from the submitter to Nimbus and from Nimbus to the workers. */
    @SuppressWarnings("unchecked")
    static Map<String, Object> throughJson(Map<String, Object> conf) throws ReflectiveOperationException {
        Object text = JSON.getMethod("toJSONString", Object.class).invoke(null, conf);
        return (Map<String, Object>) JSON.getMethod("parse", String.class).invoke(null, text);
    }

    /** Writes each scalar as its class and its text, because JSON would round a long and drop the point of a double. */
    static Object typed(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Confs::typed).toList();
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> entries = new HashMap<>();
            map.forEach((key, entry) -> entries.put(String.valueOf(key), typed(entry)));
            return entries;
        }
        return value == null ? null : value.getClass().getSimpleName() + " " + value;
    }

    static void requireJson(Map<String, Object> conf) {
        if (!Utils.isValidConf(conf)) {
            throw new IllegalArgumentException("Storm conf is not valid. Must be json-serializable");
        }
    }
}
