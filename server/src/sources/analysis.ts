import type { FileContext, Project } from '../model/project';
import type { Topology } from '../model/topology';
import type { SourceFile } from '../syntax/source';
import { parseYaml } from '../syntax/yaml';
import { kindOf, type FileKind } from './detect';
import { documentOf } from './document';
import { guessFilter } from './flux/fitting-filters';
import { readFlux } from './flux/source';
import { readIndexingConfig } from './metron/batches';
import { readSensors, readSpoutConfig } from './metron/source';
import { readStormConfig } from './metron/storm-config';
import { recorderOf, type Recorder } from './record';
import { SlotWriter } from './slot-writer';
import type { Source } from './source';

/** All that is known about one main file. Rules and editor features read nothing else. */
export interface Analysis extends Omit<Source, 'keys'> {
  readonly kind: FileKind;
  readonly file: SourceFile;
  readonly context: FileContext;
  readonly project: Project;
  readonly recorder: Recorder;
  /** Where the properties file is a guess, what is known without it. */
  readonly unguessed?: Analysis;
}

/** That of a file which describes exactly one topology, as a plan or a graph needs. */
export interface SoleAnalysis extends Analysis {
  readonly topologies: readonly [Topology];
}

const READERS: Record<FileKind, (file: SourceFile, context: FileContext, project: Project) => Source> = {
  flux: readFlux,
  sensor: readSensors,
  spoutConfig: readSpoutConfig,
  stormConfig: readStormConfig,
  indexing: readIndexingConfig,
  settings: (file) => {
    const documents = [documentOf(parseYaml(file), 'settings')];
    return { documents, topologies: [], kafkas: [], writer: new SlotWriter(documents) };
  },
};

export function analyse(file: SourceFile, kind: FileKind, project: Project): Analysis {
  const context = project.contextOf(file.path);
  const unguessed = analyseIn(context, file, kind, project);
  const filter = unguessed.flux && guessFilter(file.path, unguessed.documents, context, project);
  return filter ? { ...analyseIn({ ...context, filter }, file, kind, project), unguessed } : unguessed;
}

function analyseIn(outside: FileContext, file: SourceFile, kind: FileKind, project: Project): Analysis {
  const { keys = outside.keys, ...source } = READERS[kind](file, outside, project);
  const context = { ...outside, keys };
  return { ...source, kind, file, context, project, recorder: recorderOf(file, context) };
}

/** A Flux file or a Metron sensor config, read as a main file. */
export function analyseMain(path: string, project: Project): Analysis | undefined {
  const file = project.read(path);
  const kind = file && kindOf(file);
  return file && (kind === 'flux' || kind === 'sensor') ? analyse(file, kind, project) : undefined;
}

export function isSole(analysis: Analysis | undefined): analysis is SoleAnalysis {
  return analysis?.topologies.length === 1;
}
