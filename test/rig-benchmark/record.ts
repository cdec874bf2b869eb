import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeSnapshot } from '../../server/src/cluster/snapshot';
import type { Bench } from './bench';
import { FAULTS, type Subject } from './faults';
import { fluxOf } from './shape';

const RUN_SECONDS = 40;
const SIDE_BY_SIDE = 6;

/** Runs a topology with each fault, and saves SUBJECT-FAULT.json. */
export async function recordFaults(bench: Bench, name: string, subject: Subject, folder: string) {
  mkdirSync(folder, { recursive: true });
  const sleeping = Object.keys(FAULTS).filter((fault) => fault !== 'no-cpu');
  for (const faults of [sleeping.slice(0, SIDE_BY_SIDE), sleeping.slice(SIDE_BY_SIDE), ['no-cpu']]) {
    const texts = faults.map((fault) => [`${name}-${fault}`, fluxOf(`${name}-${fault}`, FAULTS[fault](subject))]);
    const readings = await bench.run(Object.fromEntries(texts), [0, faults.length === 1 ? RUN_SECONDS / 2 : RUN_SECONDS]);
    for (const [run] of texts) await writeSnapshot(join(folder, `${run}.json`), readings[run][1]);
    if (faults.length === 1) await writeSnapshot(join(folder, `${name}-just-started.json`), readings[texts[0][0]][0]);
  }
}
