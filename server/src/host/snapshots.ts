import { basename } from 'node:path';
import type { Measurements } from '../model/measurements';
import type { Observation } from '../model/observation';
import { SourceFile } from '../syntax/source';
import { cluster } from './cluster-parts';
import type { SettingsLayer } from './settings';

const parsed = new WeakMap<SourceFile, Observation>();

/** A snapshot file as an observation. One that cannot be read is `absent`, with the reason. */
export function observeSnapshot(path: string, file: SourceFile | undefined): Observation {
  const source = basename(path);
  if (!file) return { state: 'absent', source, history: [], note: `${source} cannot be read.` };
  let observation = parsed.get(file);
  if (!observation) {
    try {
      const measurements = cluster().snapshots().parseSnapshot(file.text, source);
      observation = { state: 'snapshot', source, measurements, history: [measurements] };
    } catch (error) {
      observation = { state: 'absent', source, history: [], note: (error as Error).message };
    }
    parsed.set(file, observation);
  }
  return observation;
}

/** What a reading says about the cluster, in the form that the settings give it. */
export function layerOfMeasurements({ cluster: { machines, scheduler }, topics, components }: Measurements): SettingsLayer {
  const latencies = components.flatMap((bolt) =>
    bolt.kind === 'bolt' && bolt.executeLatencyMs ? [[bolt.id, bolt.executeLatencyMs] as const] : [],
  );
  return {
    machines: machines || undefined,
    scheduler,
    partitions: Object.fromEntries(topics.map(({ topic, partitions }) => [topic, partitions])),
    latencies: Object.fromEntries(latencies),
  };
}
