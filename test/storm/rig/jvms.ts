import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { jdkTool } from './build';

export const LOOPBACK = '127.0.0.1';
export const loggingFlag = `-Dlog4j.configurationFile=${path.join(__dirname, 'log4j2.xml')}`;
const PATIENCE_MS = 120_000;

export interface Launch {
  /** Names the log file. */
  name: string;
  classpath: string[];
  main: string;
  args?: string[];
  flags?: string[];
  heapMb?: number;
}

export async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => net.createServer().listen(0, LOOPBACK));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as net.AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Asks until the answer is truthy, and returns it. */
export async function waitFor<T>(what: string, probe: () => T | Promise<T>, timeoutMs = PATIENCE_MS) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const answer = await probe();
    if (answer) return answer as Exclude<NonNullable<T>, false>;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what} after ${timeoutMs / 1000} s.`);
    await sleep(250);
  }
}

export async function isListening(port: number) {
  const socket = net.connect(port, LOOPBACK);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

export function writeProperties(file: string, properties: Record<string, unknown>) {
  const entries = Object.entries(properties).map(([key, value]) => `${key}=${String(value).replaceAll('\\', '\\\\')}\n`);
  fs.writeFileSync(file, entries.join(''));
}

/** The JVMs of one rig. Each is confined to loopback and ends with this process; see Confinement.java. */
export class Jvms {
  private readonly running = new Set<ChildProcess>();
  private readonly hostsFile: string;
  private closed = false;

  constructor(
    private readonly directory: string,
    private readonly agentJar: string,
  ) {
    // The JVMs can resolve no other names. The last is how the ZooKeeper in Storm 1.2 misreads an address on Java 14 and later.
    this.hostsFile = path.join(directory, 'hosts');
    fs.writeFileSync(this.hostsFile, `${LOOPBACK} localhost ${os.hostname()} localhost/<unresolved>\n`);
  }

  get pids() {
    return [...this.running].flatMap((child) => child.pid ?? []);
  }

  /** Starts a server and waits until it answers on the port. */
  async serve(launch: Launch, port: number) {
    const child = this.spawn(launch);
    await waitFor(`${launch.name} to listen; see ${this.logOf(launch)}`, () => {
      if (!this.running.has(child)) throw this.failure(launch);
      return isListening(port);
    });
    return child;
  }

  /** Runs a command to its end. */
  async run(launch: Launch) {
    const child = this.spawn(launch, PATIENCE_MS);
    const [code] = await once(child, 'exit');
    if (code !== 0) throw this.failure(launch);
  }

  /** Kills the JVM's own process group, since the UI has children. The rig keeps no state worth a clean shutdown. */
  async stop(child: ChildProcess) {
    if (!child.pid || !this.running.has(child)) return;
    process.kill(-child.pid, 'SIGKILL');
    await once(child, 'exit');
  }

  async close() {
    this.closed = true;
    await Promise.all([...this.running].map((child) => this.stop(child)));
  }

  private spawn(launch: Launch, timeout?: number) {
    if (this.closed) throw new Error('The rig has been stopped.');
    const log = fs.openSync(this.logOf(launch), 'w');
    const child = spawn(
      jdkTool('java'),
      [
        `-javaagent:${this.agentJar}`,
        `-Xmx${launch.heapMb ?? 256}m`,
        '-XX:+UseSerialGC',
        '-XX:TieredStopAtLevel=1',
        '-XX:-UsePerfData',
        '-Djava.net.preferIPv4Stack=true',
        `-Djdk.net.hosts.file=${this.hostsFile}`,
        `-Djava.io.tmpdir=${this.directory}`,
        loggingFlag,
        ...(launch.flags ?? []),
        ...['-cp', launch.classpath.join(path.delimiter), launch.main],
        ...(launch.args ?? []),
      ],
      {
        cwd: this.directory,
        env: { ...process.env, STORM_BASE_DIR: this.directory },
        stdio: ['pipe', log, log],
        detached: true,
        timeout,
      },
    );
    fs.closeSync(log);
    this.running.add(child);
    for (const event of ['exit', 'error']) child.once(event, () => this.running.delete(child));
    return child;
  }

  private logOf(launch: Launch) {
    return path.join(this.directory, `${launch.name}.log`);
  }

  private failure(launch: Launch) {
    return new Error(`${launch.name} failed:\n${fs.readFileSync(this.logOf(launch), 'utf8').slice(-4000)}`);
  }
}
