package judge;

import java.io.File;
import java.util.List;
import org.apache.storm.flux.model.IncludeDef;
import org.apache.storm.flux.model.TopologyDef;
import org.apache.storm.flux.parser.FluxParser;

/**
 * Runs FluxParser in its two steps. Between them the includes get absolute paths, because a JVM can change neither
 * its working directory nor its classpath, and because Flux exits the JVM when a resource is missing.
 */
final class Parser {
    private static final String RESOURCE_BASE = "/org/apache/storm/flux/parser/";

    private Parser() {}

    static TopologyDef parse(Request request) throws Throwable {
        Object filter = request.filter() == null ? null : request.resolve(request.filter());
        // Before 1.2 the parser takes the filter's path instead of its contents.
        if (Reflect.has(FluxParser.class, "parseProperties", 2)) {
            filter = Reflect.call(FluxParser.class, "parseProperties", filter, false);
        }
        TopologyDef topology =
            Reflect.call(FluxParser.class, "parseFile", request.resolve(request.main()), false, false, filter, request.envFilter());
        if (topology != null && topology.getIncludes() != null) {
            for (Object entry : topology.getIncludes()) {
                if (entry instanceof IncludeDef include && include.getFile() != null) {
                    include.setFile(include.isResource() ? locate(include.getFile(), request) : request.resolve(include.getFile()));
                    include.setResource(false);
                }
            }
        }
        Object yaml = Reflect.call(FluxParser.class, "yaml");
        return Reflect.call(FluxParser.class, "processIncludes", yaml, topology, filter, request.envFilter());
    }

    private static String locate(String resource, Request request) {
        String name = resource.startsWith("/") ? resource : RESOURCE_BASE + resource;
        for (String folder : request.resources() == null ? List.<String>of() : request.resources()) {
            File file = new File(request.resolve(folder), name);
            if (file.exists()) {
                return file.getPath();
            }
        }
        return "classpath:" + name;
    }
}
