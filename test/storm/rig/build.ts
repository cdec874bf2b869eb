import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Line } from './lines';

export const cacheDirectory = path.resolve(__dirname, '../../../.cache/rig');
const pom = path.join(__dirname, 'pom.xml');

class UnresolvedArtifact extends Error {}

export function jdkTool(name: string) {
  return process.env.JAVA_HOME ? path.join(process.env.JAVA_HOME, 'bin', name) : name;
}

async function runTool(command: string, args: string[]) {
  try {
    await promisify(execFile)(command, args, { maxBuffer: 64 << 20 });
  } catch (error) {
    const { code, stdout, stderr } = error as { code: unknown; stdout: string; stderr: string };
    if (code === 'ENOENT')
      throw new Error(`The rig needs JDK 25 and Maven 3.10, but ${command} is not installed.`, { cause: error });
    const Failure = stdout.includes('Could not resolve dependencies') ? UnresolvedArtifact : Error;
    throw new Failure(`${command} failed:\n${stdout}${stderr}`);
  }
}

/** Makes a file once per state of its inputs. The rename keeps a half-made file from passing as done. */
async function cached(name: string, inputs: string[], make: (scratch: string) => Promise<void>) {
  const hash = inputs.reduce((sum, input) => sum.update(fs.readFileSync(input)), createHash('sha256')).digest('hex');
  const file = path.join(cacheDirectory, `${hash.slice(0, 12)}-${name}`);
  if (fs.existsSync(file)) return file;
  fs.mkdirSync(cacheDirectory, { recursive: true });
  const scratch = fs.mkdtempSync(path.join(cacheDirectory, 'build-'));
  try {
    await make(path.join(scratch, name));
    fs.renameSync(path.join(scratch, name), file);
    return file;
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

export async function resolveClasspath(...profiles: string[]): Promise<string[]> {
  const goals = ['enforcer:enforce', 'dependency:build-classpath'];
  const file = await cached(`${profiles.join('+')}.classpath`, [pom], (output) =>
    runTool('mvn', ['--quiet', '--batch-mode', '--file', pom, `-P${profiles}`, ...goals, `-Dmdep.outputFile=${output}`]),
  );
  const jars = fs.readFileSync(file, 'utf8').trim().split(path.delimiter);
  if (jars.every((jar) => fs.existsSync(jar))) return jars;
  // The cache outlived Maven's local repository.
  fs.rmSync(file);
  return resolveClasspath(...profiles);
}

/** The jar of com.acme.rig: the topology jar, the cluster's launcher and the agent in one. */
export function buildRigJar(line: Line, classpath: string[]) {
  const sources = ['common', `storm-${line}`]
    .map((folder) => path.join(__dirname, 'java', folder, 'com/acme/rig'))
    .flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)));
  return cached(`rig-${line}.jar`, [pom, ...sources], async (jar) => {
    const [classes, manifest] = [`${jar}.classes`, `${jar}.manifest`];
    fs.writeFileSync(manifest, 'Premain-Class: com.acme.rig.Confinement\nCan-Redefine-Classes: true\n');
    await runTool(jdkTool('javac'), ['-proc:none', '-cp', classpath.join(path.delimiter), '-d', classes, ...sources]);
    await runTool(jdkTool('jar'), ['cfm', jar, manifest, '-C', classes, '.']);
  });
}

export async function resolveUi(line: Line, storm: string[]): Promise<{ classpath?: string[]; unavailable?: string }> {
  if (line === '1.2') return { classpath: storm };
  const supplied = process.env.STORM_RIG_UI_CLASSPATH;
  if (supplied) return { classpath: [...supplied.split(path.delimiter), ...storm] };
  try {
    return { classpath: await resolveClasspath(`storm-${line}`, `ui-${line}`) };
  } catch (error) {
    if (!(error instanceof UnresolvedArtifact)) throw error;
    return {
      unavailable:
        `Maven could not get org.apache.storm:storm-webapp and storm-kafka-monitor, so Storm ${line} runs without its UI. ` +
        'To supply them, set STORM_RIG_UI_CLASSPATH.',
    };
  }
}
