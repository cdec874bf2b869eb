// Runs topologies side by side on one rig. Their bolts sleep, so they hardly disturb each other.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StormUi } from '../../server/src/cluster/storm-ui';
import { parseLine, startRig } from '../../test/storm/rig';
import { settled } from '../../test/storm/topologies';

export type Bench = Awaited<ReturnType<typeof startBench>>;

export async function startBench(line: string) {
  const rig = await startRig(parseLine(line), { kafka: false, slots: 16 });
  if (!rig.uiUrl) {
    await rig.stop();
    throw new Error(rig.uiUnavailable);
  }
  const ui = new StormUi({ url: rig.uiUrl });

  /** Submits Flux texts by topology name, and gives each one's readings at these ages in seconds. 0 is at once. */
  async function run(texts: Record<string, string>, ages: number[]) {
    const names = Object.keys(texts);
    const fileOf = (name) => join(rig.directory, `${name}.yaml`);
    for (const name of names) writeFileSync(fileOf(name), texts[name]);
    await rig.submitAll(names.map(fileOf));
    const readings = await Promise.all(
      names.map(async (name) => {
        const taken = [];
        for (const age of ages) taken.push(await (age === 0 ? ui.measure(name) : settled(ui, name, age)));
        return [name, taken];
      }),
    );
    await rig.kill(...names);
    return Object.fromEntries(readings);
  }
  return { run, stop: rig.stop };
}

export function printTable(header: string[], rows: unknown[][]) {
  console.log(`${[header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}
