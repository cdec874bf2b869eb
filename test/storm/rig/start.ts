// Runs the rig until Ctrl+C:
//   npx tsx test/storm/rig/start.ts [--storm 1.2|2.8] [--ui-port N] [--no-kafka] [--topic NAME=PARTITIONS]... [FLUX_FILE]...
// It needs JDK 25 and Maven 3.10. STORM_RIG_UI_CLASSPATH, if set, stands in for the 2.x UI's Maven artifacts.
import { parseArgs } from 'node:util';
import { parseLine, startRig } from '.';

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      storm: { type: 'string', default: '2.8' },
      'ui-port': { type: 'string' },
      'no-kafka': { type: 'boolean' },
      topic: { type: 'string', multiple: true, default: [] },
    },
  });
  const uiPort = values['ui-port'] === undefined ? undefined : Number(values['ui-port']);
  const rig = await startRig(parseLine(values.storm), { uiPort, kafka: !values['no-kafka'] });
  // A listener keeps a second signal, such as the one tsx relays, from cutting the clean-up short.
  const interrupted = new Promise((resolve) => ['SIGINT', 'SIGTERM'].forEach((signal) => process.on(signal, resolve)));
  try {
    for (const [topic, partitions] of values.topic.map((text) => text.split('='))) {
      await rig.kafka?.createTopic(topic, Number(partitions ?? 1));
    }
    for (const file of positionals) await rig.submit(file);
    console.log(`Storm UI: ${rig.uiUrl ?? rig.uiUnavailable}`);
    if (rig.kafka) console.log(`Kafka:    ${rig.kafka.brokers}`);
    console.log(`Logs:     ${rig.directory}\nPress Ctrl+C to stop.`);
    await interrupted;
  } finally {
    await rig.stop();
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
