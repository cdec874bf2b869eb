// Drives the Java harness in judge/, which puts a topology through the real Flux and Storm.
import { execFile, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

/**
 * Flux's code is the same in 1.2.3 and 1.2.4, and its parser and builder are the same from 2.8.3 to 2.8.8.
 * Storm's client and server are the same in 2.8.3 and 2.8.4.
 */
export const releases = {
  '1.1': { storm: '1.1.1', flux: '1.1.1', spout: '1.1.1', kafka: '0.10.0.0' },
  '1.2': { storm: '1.2.4', flux: '1.2.3', spout: '1.2.3', kafka: '0.10.1.0' },
  '2.1': { storm: '2.1.0', flux: '2.1.0', spout: '2.1.0', kafka: '0.11.0.3' },
  '2.8': { storm: '2.8.3', flux: '2.8.4', spout: '2.8.3', kafka: '3.9.0' },
};

export type Line = keyof typeof releases;
export const lines = Object.keys(releases) as Line[];

/** All that `${ENV-...}` can see in a judged file. */
export const environment = { REGION: 'north', WORKERS: '3' };

export interface Request {
  /** Where Flux is started. The other paths, and those of includes, are relative to it. */
  cwd: string;
  main: string;
  filter?: string;
  /** Folders that stand for the topology's jar, for `resource: true` includes. */
  resources?: string[];
  envFilter?: boolean;
  /** Replaces the classes that the harness lacks, or must not run, with ones that accept anything. */
  standIns?: boolean;
}

export interface Verdict {
  accepted: boolean;
  /** Where the topology was refused, or `running`. */
  stage: 'parse' | 'build' | 'submit' | 'nimbus' | 'worker' | 'running';
  /** The messages of the exception and its causes, outermost first. */
  message: string | null;
  /** The classes of the same exceptions. */
  exceptions: string[];
  /** The config key whose Java constant the message names. */
  setting: string | null;
  name: string | null;
  /** The topology's own config after includes, as Nimbus receives it. Null if the submitter refuses. */
  config: Record<string, unknown> | null;
  /** The same config as SnakeYAML built it, with each scalar as its class and text: `Long 5000000000`. */
  typedConfig: Record<string, unknown> | null;
  /** What Nimbus schedules, with `__acker` and the like but not `__system`. Null if Nimbus refuses. */
  components: Record<string, { executors: number; tasks: number }> | null;
}

const project = path.join(__dirname, 'judge');

function sourceHash(line: Line) {
  const hash = createHash('sha256').update(JSON.stringify(releases[line]));
  const files = readdirSync(project, { recursive: true, encoding: 'utf8' }).filter((file) => /\.(java|xml)$/.test(file));
  for (const file of files.sort()) hash.update(readFileSync(path.join(project, file)));
  return hash.digest('hex');
}

/** Builds the harness for a line unless that build is current, and returns its classpath. */
async function build(line: Line) {
  const folder = path.resolve(__dirname, '../../.cache/judge', line);
  const stamp = path.join(folder, 'sources.sha256');
  const hash = sourceHash(line);
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== hash) {
    rmSync(folder, { recursive: true, force: true });
    const versions = Object.entries(releases[line]).map(([name, version]) => `-D${name}.version=${version}`);
    const options = ['--quiet', '--batch-mode', `-Pstorm${line[0]}`, `-Djudge.folder=${folder}`, ...versions];
    await promisify(execFile)(
      'mvn',
      [...options, 'enforcer:enforce', 'dependency:copy', 'compiler:compile', 'dependency:build-classpath'],
      {
        cwd: project,
      },
    ).catch((error) => {
      throw new Error(`Maven could not build the judge for Storm ${line}:\n${error.stdout || error.message}`);
    });
    writeFileSync(stamp, hash);
  }
  const jars = readFileSync(path.join(folder, 'classpath.txt'), 'utf8').trim().split(path.delimiter);
  // Flux's bundled SnakeYAML has to win over any that Nimbus's dependencies bring.
  const isFlux = (jar: string) => path.basename(jar).startsWith('flux-core');
  return [path.join(folder, 'classes'), ...jars.filter(isFlux), ...jars.filter((jar) => !isFlux(jar))].join(path.delimiter);
}

/** The fields of each stream that these classes declare when their code is run. */
export async function declaredStreams(line: Line, jars: string[], classNames: string[]) {
  const classpath = [await build(line), ...jars].join(path.delimiter);
  const { stdout } = await promisify(execFile)('java', ['-cp', classpath, 'judge.Declared', ...classNames]);
  return JSON.parse(stdout) as Record<string, Record<string, string[]>>;
}

/** Starts one JVM for a line of Storm. Requests may overlap; they are answered in order. */
export async function startJudge(line: Line, firstJars: string[] = []) {
  const options = ['-Dfile.encoding=UTF-8', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-Xmx1g'];
  const classpath = [...firstJars, ...(await build(line)).split(path.delimiter)];
  const java = spawn('java', [...options, '-cp', classpath.join(path.delimiter), 'judge.Judge'], {
    env: { PATH: process.env.PATH, LC_ALL: 'C.UTF-8', ...environment },
  });
  const waiting: { resolve: (verdict: Verdict) => void; reject: (error: Error) => void }[] = [];
  let log = '';
  let failure: Error | undefined;
  java.stderr.on('data', (chunk) => (log = (log + chunk).slice(-8000)));
  for (const source of [java, java.stdin]) source.on('error', (error) => (log += error.message));
  createInterface({ input: java.stdout }).on('line', (answer) => waiting.shift()?.resolve(JSON.parse(answer)));
  const ended = new Promise<void>((resolve) =>
    java.on('close', () => {
      failure = new Error(`The judge for Storm ${line} has stopped:\n${log}`);
      for (const { reject } of waiting.splice(0)) reject(failure);
      resolve();
    }),
  );

  const judge = (request: Request) =>
    new Promise<Verdict>((resolve, reject) => {
      if (failure) return reject(failure);
      waiting.push({ resolve, reject });
      java.stdin.write(`${JSON.stringify({ ...request, cwd: path.resolve(request.cwd) })}\n`);
    });

  /** Judges files given as text, from a temporary folder that is also the working directory. */
  async function judgeFiles({ files, ...request }: Omit<Request, 'cwd'> & { files: Record<string, string> }) {
    const cwd = mkdtempSync(path.join(tmpdir(), 'storm-judge-'));
    try {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
        writeFileSync(path.join(cwd, name), text);
      }
      return await judge({ ...request, cwd });
    } finally {
      rmSync(cwd, { recursive: true });
    }
  }

  function close() {
    java.stdin.end();
    return ended;
  }

  return { judge, judgeFiles, close, classpath };
}

export type Judge = Awaited<ReturnType<typeof startJudge>>;
