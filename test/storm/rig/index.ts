import type { ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { publishedJars } from '../../../scripts/published-jars';
import { buildRigJar, cacheDirectory, jdkTool, resolveClasspath, resolveUi } from './build';
import { freePorts, Jvms, loggingFlag, LOOPBACK, waitFor, writeProperties } from './jvms';
import { startKafka } from './kafka';
import { lines, type Line } from './lines';

export { waitFor } from './jvms';
export { lineNames, parseLine, type Line } from './lines';

export interface RigOptions {
  /** False saves the broker's start-up time. */
  kafka?: boolean;
  slots?: number;
  uiPort?: number;
  /** Laid over the rig's storm.yaml. */
  config?: Record<string, unknown>;
}

interface Description {
  executors: { component: string; tasks: number; port: number }[];
  config: Record<string, unknown>;
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** Figures arrive within seconds and count every tuple. */
const quickConfig = {
  'nimbus.monitor.freq.secs': 1,
  'supervisor.monitor.frequency.secs': 1,
  'supervisor.worker.shutdown.sleep.secs': 1,
  'task.heartbeat.frequency.secs': 1,
  'task.refresh.poll.secs': 1,
  'topology.stats.sample.rate': 1,
  'storm.daemon.metrics.reporter.plugins': [],
};

/** The 2.x UI serves files from public/, and runs this script for its lag page. */
function writeStormHome(directory: string, config: object, uiClasspath: string[]) {
  for (const folder of ['public', 'bin']) fs.mkdirSync(path.join(directory, folder));
  fs.writeFileSync(path.join(directory, 'storm.yaml'), stringify(config));
  const monitor = [jdkTool('java'), '-Xmx128m', '-XX:TieredStopAtLevel=1', loggingFlag, '-cp', uiClasspath.join(path.delimiter)];
  const command = monitor.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  const script = `#!/bin/sh\nexec ${command} org.apache.storm.kafka.monitor.KafkaOffsetLagUtil "$@"\n`;
  fs.writeFileSync(path.join(directory, 'bin/storm-kafka-monitor'), script, { mode: 0o755 });
}

/** Starts a real Storm cluster, its UI and a Kafka broker on loopback. Call `stop()` when done. */
export async function startRig(line: Line, options: RigOptions = {}) {
  const { uiMain, rebalanceMain, fluxVersion, fluxFlags, jvmFlags, config } = lines[line];
  // Flux's jar holds its own dependencies.
  const stormJars = [
    ...(await resolveClasspath(`storm-${line}`)),
    ...publishedJars([`org.apache.storm:flux-core:${fluxVersion}`]),
  ];
  const kafkaJars = options.kafka === false ? undefined : await resolveClasspath('kafka');
  const ui = await resolveUi(line, stormJars);
  const rigJar = await buildRigJar(line, stormJars);

  const directory = fs.mkdtempSync(path.join(cacheDirectory, 'run-'));
  const [nimbusPort, freeUiPort] = await freePorts(2);
  const uiPort = options.uiPort ?? freeUiPort;
  const uiUrl = `http://${LOOPBACK}:${uiPort}`;
  const addresses = {
    'storm.local.hostname': LOOPBACK,
    'nimbus.seeds': [LOOPBACK],
    'nimbus.thrift.port': nimbusPort,
    'ui.host': LOOPBACK,
    'ui.port': uiPort,
  };
  writeStormHome(directory, { ...quickConfig, ...config, ...options.config, ...addresses }, ui.classpath ?? []);

  const jvms = new Jvms(directory, rigJar);
  const flags = [...jvmFlags, `-Dstorm.home=${directory}`, '-Dstorm.conf.file=storm.yaml', `-Dstorm.jar=${rigJar}`];
  const storm = { classpath: [directory, rigJar, ...stormJars], flags };
  let commands = 0;
  const command = (name: string, main: string, args: string[]) =>
    jvms.run({ ...storm, name: `${name}-${++commands}`, main, args });
  let uiProcess: ChildProcess | undefined;

  async function stopUi() {
    if (uiProcess) await jvms.stop(uiProcess);
  }

  /** `locale`, such as de-DE, sets how the UI writes its decimals. */
  async function startUi(locale = 'en-US') {
    if (!ui.classpath) throw new Error(ui.unavailable);
    const [language, country] = locale.split('-');
    const localeFlags = [`-Duser.language=${language}`, `-Duser.country=${country}`];
    const launch = { name: 'ui', classpath: [directory, ...ui.classpath], main: uiMain, flags: [...flags, ...localeFlags] };
    uiProcess = await jvms.serve(launch, uiPort);
  }

  async function uiSeesSupervisor() {
    const reply = await fetch(`${uiUrl}/api/v1/cluster/summary`, { signal: AbortSignal.timeout(60_000) });
    return reply.ok && (await reply.json()).supervisors > 0;
  }

  async function stop() {
    await jvms.close();
    fs.rmSync(directory, { recursive: true, force: true });
  }

  try {
    const cluster = { ...storm, name: 'cluster', main: 'com.acme.rig.Cluster', args: [`${options.slots ?? 8}`], heapMb: 1024 };
    const [kafka] = await Promise.all([
      kafkaJars && startKafka(jvms, directory, kafkaJars),
      jvms.serve(cluster, nimbusPort),
      ui.classpath && startUi(),
    ]);
    if (ui.classpath) await waitFor('the supervisor', uiSeesSupervisor);

    return {
      line,
      /** Holds the logs until `stop()`. */
      directory,
      /** Undefined when the UI cannot be had; `uiUnavailable` then says why. */
      uiUrl: ui.classpath && uiUrl,
      uiUnavailable: ui.unavailable,
      kafka,
      pids: () => jvms.pids,
      /** Submits through Flux's own main class. `${kafka.brokers}` is filled in along with `properties`. */
      async submit(file: string, properties: Record<string, unknown> = {}) {
        const filter = path.join(directory, `flux-${++commands}.properties`);
        writeProperties(filter, { ...(kafka && { 'kafka.brokers': kafka.brokers }), ...properties });
        await command('flux', 'org.apache.storm.flux.Flux', [
          ...fluxFlags,
          '--no-splash',
          '--filter',
          filter,
          path.resolve(file),
        ]);
      },
      /** Several files that need no properties, through one JVM. */
      submitAll: (files: string[]) =>
        command('flux', 'com.acme.rig.Repeat', ['org.apache.storm.flux.Flux', ...fluxFlags, '--no-splash', '--', ...files]),
      /** Returns when the names can be submitted again. */
      kill: (...names: string[]) => command('kill', 'com.acme.rig.Kill', names),
      /** Takes the arguments of `storm rebalance`. */
      rebalance: (...args: string[]) => command('rebalance', rebalanceMain, args),
      /** What Nimbus has assigned, once the topology is active. */
      async describe(name: string): Promise<Description> {
        const file = path.join(directory, `description-${++commands}.json`);
        await command('describe', 'com.acme.rig.Describe', [name, file]);
        return JSON.parse(fs.readFileSync(file, 'utf8'));
      },
      stopUi,
      async restartUi(locale?: string) {
        await stopUi();
        await startUi(locale);
        await waitFor('the UI', uiSeesSupervisor);
      },
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
