import { dirname } from 'node:path';
import { pathFrom } from '../model/paths';
import type { FileContext } from '../model/project';
import { applyEdits, difference, setPathInTree, type Edit } from '../syntax/edits';
import type { Literal } from '../syntax/scalars';
import type { SourceFile } from '../syntax/source';
import { parseYaml } from '../syntax/yaml';

type Fact = readonly [path: readonly string[], value: Literal];

/** Records a fact in the project's settings, under the active profile if there is one. */
export function recordFact({ settings, profile }: FileContext, path: readonly string[], value: Literal): Edit[] | undefined {
  return setPathInTree(settings, profile === undefined ? path : ['profiles', profile, ...path], value);
}

/** Several facts as one edit. Each is written in turn, since they may add the same maps. */
export function recordFacts(context: FileContext, facts: readonly Fact[]): Edit[] | undefined {
  let { settings } = context;
  for (const [path, value] of facts) {
    const edits = recordFact({ ...context, settings }, path, value);
    if (!edits) return undefined;
    settings = { ...parseYaml(settings.file.withText(applyEdits(settings.file.text, edits))), sections: [] };
  }
  return settings.file.text === context.settings.file.text ? [] : [difference(context.settings.file, settings.file.text)];
}

/** A path as the project's settings write it. */
export function pathInSettings(path: string, { settings }: FileContext): string {
  return pathFrom(dirname(settings.file.path), path);
}

/** The keys under which the settings hold the facts of one topology. */
export function topologyScope({ path }: SourceFile, context: FileContext): string[] {
  return ['topologies', pathInSettings(path, context)];
}

/** Writes facts into the project's settings, for a rule that knows no text. */
export interface Recorder {
  fact(path: readonly string[], value: Literal): Edit[] | undefined;
  topologyFacts(facts: readonly Fact[]): Edit[] | undefined;
}

export function recorderOf(main: SourceFile, context: FileContext): Recorder {
  const scoped = ([path, value]: Fact): Fact => [[...topologyScope(main, context), ...path], value];
  return {
    fact: (path, value) => recordFact(context, path, value),
    topologyFacts: (facts) => recordFacts(context, facts.map(scoped)),
  };
}
