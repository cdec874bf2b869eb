import { basename } from 'node:path';
import type { Measurements } from '../model/measurements';
import type { Observation } from '../model/observation';
import { memoized } from '../syntax/memo';
import { SourceFile } from '../syntax/source';
import { snapshotFiles } from './on-demand';
import type { SettingsLayer } from './settings';

/** A snapshot file as an observation. One that cannot be read is `absent`, with the reason. */
export function observeSnapshot(path: string, file: SourceFile | undefined): Observation {
  const source = basename(path);
  return file ? observationIn(file) : { state: 'absent', source, history: [], note: `${source} cannot be read.` };
}

const observationIn = memoized(({ text, name: source }: SourceFile): Observation => {
  try {
    const measurements = snapshotFiles().parseSnapshot(text, source);
    return { state: 'snapshot', source, measurements, history: [measurements] };
  } catch (error) {
    return { state: 'absent', source, history: [], note: (error as Error).message };
  }
});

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
