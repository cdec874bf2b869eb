import type { MeasuredComponent, Measurements } from './measurements';

/** What a cluster or a snapshot says about the topology of one file. */
export interface Observation {
  /** `stale` has the last good figures; `absent` has none, and `note` says why. */
  readonly state: 'live' | 'snapshot' | 'stale' | 'absent';
  /** The UI's host, or the snapshot's file name. */
  readonly source: string;
  readonly note?: string;
  readonly measurements?: Measurements;
  /** Earlier readings of the same submission, oldest first, ending with `measurements`. */
  readonly history: readonly Measurements[];
  /** The UI's page for a component, or for the topology. */
  readonly pageUrl?: (componentId?: string) => string;
}

/** The figures that may be acted on. Stale ones are only shown. */
export function currentMeasurements(observation: Observation | undefined): Measurements | undefined {
  return observation?.state === 'stale' ? undefined : observation?.measurements;
}

export function measuredComponent(measurements: Measurements | undefined, id: string): MeasuredComponent | undefined {
  return measurements?.components.find((component) => component.id === id);
}
