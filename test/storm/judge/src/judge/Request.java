package judge;

import java.nio.file.Path;
import java.util.List;

/** One run of Flux. Relative paths start from cwd. */
record Request(String cwd, String main, String filter, List<String> resources, boolean envFilter, boolean standIns) {
    String resolve(String file) {
        return Path.of(cwd).resolve(file).toString();
    }
}
