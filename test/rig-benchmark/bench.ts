// Runs topologies side by side on one rig. Their bolts sleep, so they hardly disturb each other.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StormUi } from '../../server/src/cluster/storm-ui';
import { parseLine, startRig, waitFor } from '../storm/rig';
import { settled } from '../storm/topologies';

export type Bench = Awaited<ReturnType<typeof startBench>>;

/** Nimbus can answer with an error while it assigns a topology. */
function unlessBusy(error) {
  if (error.kind !== 'server') throw error;
}

export async function startBench(line: string, isSampled = false) {
  // The rig counts every tuple. Storm's default is one in twenty.
  const config = isSampled ? { 'topology.stats.sample.rate': 0.05 } : {};
  const rig = await startRig(parseLine(line), { kafka: false, slots: 16, config });
  if (!rig.uiUrl) {
    await rig.stop();
    throw new Error(rig.uiUnavailable);
  }
  const ui = new StormUi({ url: rig.uiUrl });

  const read = (name: string, age: number) => (age === 0 ? ui.measure(name) : settled(ui, name, age));

  /** Submits Flux texts by topology name, and gives each one's readings at these ages in seconds. 0 is at once. */
  async function run(texts: Record<string, string>, ages: number[]) {
    const names = Object.keys(texts);
    const fileOf = (name) => join(rig.directory, `${name}.yaml`);
    for (const name of names) writeFileSync(fileOf(name), texts[name]);
    await rig.submitAll(names.map(fileOf));
    const readings = await Promise.all(
      names.map(async (name) => {
        const taken = [];
        for (const age of ages) taken.push(await waitFor(`a reading of ${name}`, () => read(name, age).catch(unlessBusy)));
        return [name, taken];
      }),
    );
    await rig.kill(...names);
    return Object.fromEntries(readings);
  }
  return { run, read, rig };
}

export function printTable(header: string[], rows: unknown[][]) {
  console.log(`${[header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}
