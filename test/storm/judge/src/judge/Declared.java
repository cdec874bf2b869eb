package judge;

import com.google.gson.Gson;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.storm.topology.IComponent;
import org.apache.storm.topology.OutputFieldsGetter;

/** Prints, as JSON, the streams that each named spout or bolt really declares. One that cannot be loaded is left out. */
public final class Declared {
    public static void main(String[] classNames) {
        Map<String, Map<String, List<String>>> declared = new TreeMap<>();
        for (String className : classNames) {
            OutputFieldsGetter getter = new OutputFieldsGetter();
            try {
                // No constructor runs, so streams that depend on one would differ from those we read.
                ((IComponent) Reflect.blank(Class.forName(className))).declareOutputFields(getter);
            } catch (ReflectiveOperationException | LinkageError | RuntimeException unusable) {
                continue;
            }
            Map<String, List<String>> streams = new TreeMap<>();
            getter.getFieldsDeclaration().forEach((stream, info) -> streams.put(stream, info.get_output_fields()));
            declared.put(className, streams);
        }
        System.out.println(new Gson().toJson(declared));
        System.exit(0);
    }
}
