package judge;

import com.acme.OrderSpout;
import com.acme.WindowBolt;
import com.acme.WriteBolt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Fields;

/** A spout, a bolt and a windowed bolt that declare whichever streams they are told to. */
public final class StandIn {
    private StandIn() {}

    public static class Spout extends OrderSpout {
        private final Map<String, List<String>> outputs = new HashMap<>();

        public void declare(String stream, List<String> fields) {
            outputs.put(stream, fields);
        }

        @Override
        public void declareOutputFields(OutputFieldsDeclarer declarer) {
            outputs.forEach((stream, fields) -> declarer.declareStream(stream, new Fields(fields)));
        }
    }

    public static class Bolt extends WriteBolt {
        private final Spout outputs = new Spout();

        public void declare(String stream, List<String> fields) {
            outputs.declare(stream, fields);
        }

        @Override
        public void declareOutputFields(OutputFieldsDeclarer declarer) {
            outputs.declareOutputFields(declarer);
        }
    }

    public static class Window extends WindowBolt {
        private final Spout outputs = new Spout();

        public void declare(String stream, List<String> fields) {
            outputs.declare(stream, fields);
        }

        @Override
        public void declareOutputFields(OutputFieldsDeclarer declarer) {
            outputs.declareOutputFields(declarer);
        }
    }
}
