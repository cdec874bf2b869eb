import { isInJar } from '../model/classes';
import type { Project } from '../model/project';
import type { Change } from '../model/setting';
import type { Analysis } from '../sources/analysis';
import type { Step } from '../sources/writer';
import type { Node } from '../syntax/nodes';
import type { Span } from '../syntax/source';
import { hasUnreadText } from './differences';
import { effectsOf, joinEdits, type Effect } from './effects';
import { Intent, type Purpose, type SideEffect } from './intent';
import { Readers } from './readers';
import { isBorrowed, keepBorrowed, wayAfter, write, type Way, type Writing } from './writing';

/** Edits that have been through the gate, with all that they do. */
export interface Passage extends Writing {
  readonly effects: readonly Effect[];
  readonly sideEffects: readonly SideEffect[];
  /** False when the project is too large to find everyone who reads the files. */
  readonly isReachKnown: boolean;
  /** It parts a value from others who shared it. */
  readonly unshares: boolean;
}

/** Every edit to a topology passes here. It serves one state of the project. */
export class Gate {
  readonly readers: Readers;

  constructor(readonly origin: Analysis) {
    this.readers = new Readers(origin.project, origin);
  }

  /** The plainest edits that do only what is asked, or else those with the fewest side effects. */
  pass(steps: readonly Step[], purpose: Purpose = {}): Passage | undefined {
    const changes = steps.filter((step) => 'setting' in step);
    const edits = steps.filter((step) => 'text' in step);
    const intent = new Intent(this.origin, changes, edits, purpose);
    const ways = firstWays(changes, this.origin);
    let best: Passage | undefined;
    for (let isNew = true; isNew;) {
      const writing = write(ways, this.origin, this.readers);
      const unshares = [...ways.values()].some((way) => way !== 'in-place');
      const plain = writing && this.tried({ ...writing, edits: [...edits, ...writing.edits] }, intent, unshares);
      if (!plain) break;
      const passage = changes.length > 0 && !hasUnreadText(this.origin) ? this.withCopies(plain, intent) : plain;
      const missed = intent.missedIn(passage.effects);
      if (missed.length === 0 && (!best || unwanted(passage).length < unwanted(best).length)) best = passage;
      if (best && unwanted(best).length === 0) break;
      isNew = false;
      const stray = unwanted(plain);
      for (const change of new Set([...missed, ...intent.echoedBy(stray), ...blamedFor(stray, changes, this.origin)])) {
        const way = wayAfter(ways.get(change) ?? 'in-place', change, this.origin);
        if (way) ways.set(change, way);
        isNew ||= way !== undefined;
      }
    }
    return best;
  }

  private tried({ edits: parts, newProperties }: Writing, intent: Intent, unshares: boolean): Passage | undefined {
    const edits = joinEdits(parts, this.origin.project);
    if (!edits || edits.some(({ file }) => isInJar(file.path))) return undefined;
    const effects = effectsOf(edits, this.readers);
    if (newProperties.length > 0 && effects.some(({ reader, after }) => shadowedIn(after) > shadowedIn(reader.analysis)))
      return undefined;
    const isReachKnown = edits.every(({ file }) => this.readers.areAllKnown(file));
    return { edits, newProperties, effects, sideEffects: intent.sideEffectsIn(effects), isReachKnown, unshares };
  }

  private withCopies(passage: Passage, intent: Intent): Passage {
    const here = unwanted(passage).flatMap(({ reader, difference }) => (reader.analysis === this.origin ? difference : []));
    const copies = keepBorrowed(here, this.origin);
    const copied = copies?.length ? this.tried({ ...passage, edits: [...passage.edits, ...copies] }, intent, true) : undefined;
    return copied && unwanted(copied).length < unwanted(passage).length ? copied : passage;
  }
}

export function unwanted({ sideEffects }: Passage): SideEffect[] {
  return sideEffects.filter(({ isNeeded }) => !isNeeded);
}

/** Of the changes that disagree about one shared value, that of the one who holds it stays in place. */
function firstWays(changes: readonly Change[], origin: Analysis): Map<Change, Way> {
  const values = new Map<string, Change['value']>();
  const wayOf = (change: Change): Way => {
    const home = change.setting.origin && origin.writer.placeOf(change.setting);
    const key = home && placeKey(home, origin.project);
    if (key && !values.has(key)) values.set(key, change.value);
    return !key || values.get(key) === change.value ? 'in-place' : (wayAfter('in-place', change, origin) ?? 'in-place');
  };
  changes.filter((change) => !isBorrowed(change, origin)).forEach(wayOf);
  return new Map(changes.map((change) => [change, wayOf(change)]));
}

/** The changes whose values the side effects share. */
function blamedFor(sideEffects: readonly SideEffect[], changes: readonly Change[], { project, writer }: Analysis): Change[] {
  const placesOf = (node: Node | undefined): string[] =>
    [node?.span, node?.kind === 'scalar' ? node.home : undefined].flatMap((span) => (span ? placeKey(span, project) : []));
  const touched = new Set(sideEffects.flatMap(({ difference }) => placesOf(difference.before)));
  const isTouched = (span: Span | undefined): boolean => span !== undefined && touched.has(placeKey(span, project));
  return changes.filter(({ setting }) => setting.origin && [setting.origin.value, writer.placeOf(setting)].some(isTouched));
}

function placeKey({ file, start }: Span, project: Project): string {
  return `${project.realPath(file.path)}\0${start}`;
}

function shadowedIn({ documents }: Analysis): number {
  return documents.flatMap(({ placeholders }) => placeholders.filter(({ shadowed }) => shadowed)).length;
}
