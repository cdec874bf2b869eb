package judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.storm.flux.model.BeanDef;
import org.apache.storm.flux.model.BeanListReference;
import org.apache.storm.flux.model.BeanReference;
import org.apache.storm.flux.model.ConfigMethodDef;
import org.apache.storm.flux.model.GroupingDef;
import org.apache.storm.flux.model.ObjectDef;
import org.apache.storm.flux.model.PropertyDef;
import org.apache.storm.flux.model.StreamDef;
import org.apache.storm.flux.model.TopologyDef;

/** Rewrites a parsed topology so that it can be built without its author's classes. */
final class StandIns {
    // Only classes that merely hold their arguments are built for real, since the files are other people's.
    private static final Pattern HARMLESS = Pattern.compile(
        "org\\.apache\\.storm\\.(flux\\.wrappers|kafka\\.spout|topology\\.base|tuple|testing)\\..*"
            + "|java\\.util\\.(Properties|HashMap|ArrayList|HashSet)|java\\.lang\\.String");

    private final TopologyDef topology;
    private final Set<String> replacedComponents = new HashSet<>();

    StandIns(TopologyDef topology) {
        this.topology = topology;
    }

    void install() throws Throwable {
        for (BeanDef component : topology.getComponents()) {
            if (replace(component, com.acme.Client.class)) {
                replacedComponents.add(component.getId());
            }
        }
        for (BeanDef spout : topology.getSpouts()) {
            if (replace(spout, StandIn.Spout.class)) {
                declareUsedOutputs(spout);
            }
        }
        for (BeanDef bolt : topology.getBolts()) {
            List<ConfigMethodDef> windows = orEmpty(bolt.getConfigMethods()).stream().filter(StandIns::setsWindow).toList();
            if (replace(bolt, windows.isEmpty() ? StandIn.Bolt.class : StandIn.Window.class)) {
                bolt.getConfigMethods().addAll(windows);
                declareUsedOutputs(bolt);
            }
        }
        for (StreamDef stream : groupedStreams()) {
            replace(stream.getGrouping().getCustomClass(), com.acme.Grouping.class);
        }
        if (Reflect.has(TopologyDef.class, "getWorkerHooks", 0)) {
            for (ObjectDef hook : Reflect.<List<ObjectDef>>call(topology, "getWorkerHooks")) {
                replace(hook, com.acme.Hook.class);
            }
        }
        if (replace(topology.getTopologySource(), com.acme.Source.class)) {
            topology.getTopologySource().setMethodName("getTopology");
        }
    }

    /** Each argument is still passed on its own, so that Flux fails on a null or a bad ref as it would have. */
    private boolean replace(ObjectDef object, Class<?> standIn) throws Throwable {
        if (object == null || object.getClassName() == null) {
            return false;
        }
        List<Object> arguments = argumentsOf(object);
        List<PropertyDef> properties = orEmpty(object.getProperties());
        // A real class would not accept a stand-in, so whatever is given one is replaced too.
        boolean takesStandIn = arguments.stream().flatMap(argument -> refsOf(argument).stream()).anyMatch(replacedComponents::contains)
            || properties.stream().anyMatch(property -> property.isReference() && replacedComponents.contains(property.getRef()));
        if (!takesStandIn && isUsable(object.getClassName())) {
            return false;
        }
        object.setClassName(standIn.getName());
        object.setConstructorArgs(List.of());
        if (Reflect.has(ObjectDef.class, "setFactory", 1)) {
            Reflect.call(object, "setFactory", "");
        }
        properties.forEach(property -> property.setName("anything"));
        object.setConfigMethods(new ArrayList<>());
        arguments.forEach(argument -> addCall(object, "withAnything", asWritten(argument)));
        return true;
    }

    private static boolean setsWindow(ConfigMethodDef method) {
        return "withWindow".equals(method.getName()) || "withTumblingWindow".equals(method.getName());
    }

    private static boolean isUsable(String className) {
        return HARMLESS.matcher(className).matches() && StandIns.class.getResource("/" + className.replace('.', '/') + ".class") != null;
    }

    private static List<Object> argumentsOf(ObjectDef object) throws Throwable {
        List<Object> arguments = new ArrayList<>(orEmpty(object.getConstructorArgs()));
        if (arguments.isEmpty() && Reflect.has(ObjectDef.class, "hasFactory", 0) && Reflect.<Boolean>call(object, "hasFactory")) {
            arguments.addAll(orEmpty(Reflect.<List<Object>>call(object, "getFactoryArgs")));
        }
        orEmpty(object.getConfigMethods()).forEach(method -> arguments.addAll(orEmpty(method.getArgs())));
        return arguments;
    }

    private static List<String> refsOf(Object argument) {
        if (argument instanceof BeanReference reference) {
            return Collections.singletonList(reference.getId());
        }
        return argument instanceof BeanListReference references ? references.getIds() : List.of();
    }

    /** Flux only notices a reference that is handed to it in its YAML form. */
    private static Object asWritten(Object argument) {
        Map<String, Object> written = new LinkedHashMap<>();
        if (argument instanceof BeanReference reference) {
            written.put("ref", reference.getId());
        } else if (argument instanceof BeanListReference references) {
            written.put("reflist", references.getIds());
        }
        return written.isEmpty() ? argument : written;
    }

    private void declareUsedOutputs(BeanDef source) {
        Map<String, Set<String>> outputs = new HashMap<>();
        for (StreamDef stream : groupedStreams()) {
            GroupingDef grouping = stream.getGrouping();
            if (Objects.equals(source.getId(), stream.getFrom())) {
                outputs.computeIfAbsent(Objects.requireNonNullElse(grouping.getStreamId(), "default"), id -> new LinkedHashSet<>())
                    .addAll(orEmpty(grouping.getArgs()));
            }
        }
        outputs.forEach((stream, fields) -> addCall(source, "declare", stream, new ArrayList<>(fields)));
    }

    private List<StreamDef> groupedStreams() {
        return orEmpty(topology.getStreams()).stream().filter(stream -> stream != null && stream.getGrouping() != null).toList();
    }

    private static void addCall(ObjectDef object, String name, Object... args) {
        ConfigMethodDef method = new ConfigMethodDef();
        method.setName(name);
        method.setArgs(Arrays.asList(args));
        object.getConfigMethods().add(method);
    }

    private static <T> List<T> orEmpty(List<T> list) {
        return list == null ? List.of() : list;
    }
}
