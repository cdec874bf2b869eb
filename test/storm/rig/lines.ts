/** What differs between the release lines that the rig runs. Storm's own versions are in pom.xml. */
export const lines = {
  '1.2': {
    uiMain: 'org.apache.storm.ui.core',
    rebalanceMain: 'org.apache.storm.command.rebalance',
    fluxVersion: '1.2.3',
    fluxFlags: ['--remote'],
    // Its Kryo and Clojure predate the module system.
    jvmFlags: ['lang', 'util', 'nio', 'util.concurrent'].map((name) => `--add-opens=java.base/java.${name}=ALL-UNNAMED`),
    config: {
      'topology.disruptor.batch.timeout.millis': 5,
      'topology.sleep.spout.wait.strategy.time.ms': 5,
    },
  },
  '2.8': {
    uiMain: 'org.apache.storm.daemon.ui.UIServer',
    rebalanceMain: 'org.apache.storm.command.Rebalance',
    fluxVersion: '2.8.3',
    fluxFlags: [],
    jvmFlags: [],
    config: {
      'executor.metrics.frequency.secs': 1,
      // Workers restart with the config of a rebalance when their supervisor next looks, by default within 30 s.
      'supervisor.localizer.update.blob.interval.secs': 2,
      'ui.disable.spout.lag.monitoring': false,
      ...Object.fromEntries(
        ['spout', 'bolt', 'backpressure'].flatMap((waiter) => [
          [`topology.${waiter}.wait.progressive.level1.count`, 0],
          [`topology.${waiter}.wait.progressive.level2.count`, 0],
          [`topology.${waiter}.wait.progressive.level3.sleep.millis`, 5],
        ]),
      ),
    },
  },
};

export type Line = keyof typeof lines;

export const lineNames = Object.keys(lines) as Line[];

export function parseLine(text: string): Line {
  if (!Object.hasOwn(lines, text)) throw new Error(`The rig runs Storm ${lineNames.join(' and ')}, not ${text}.`);
  return text as Line;
}
