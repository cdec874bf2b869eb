import { allSecretsOf } from '../../project/all-secrets';
import { rules } from '../../rules/registry';
import { mainType, schemaAt, type PathStep, type Schema } from '../../schema/schemas';
import { isJson } from '../../sources/detect';
import { asMap } from '../../syntax/nodes';
import { textOf } from '../../syntax/source';
import { configKeyDetail, configKeyDocs } from '../hover/config-docs';
import { describeSchema } from '../hover/hover';
import { isConfigKey } from '../navigation/locate';
import { consumerKeyCompletions } from './consumer';
import { literal, MARK, type Completion, type Place } from './place';

/** The keys that may stand where the cursor is, and that its map does not have yet. */
export function keyCompletions(place: Place): Completion[] {
  const { analysis, parents } = place;
  const { context } = analysis;
  const [keys, version] = [context.keys, context.facts.stormVersion];
  const present = asMap(place.nodeAt(parents))?.entries ?? new Map();
  const key = (label: string, rest: Omit<Completion, 'label' | 'kind'>, opensBlock = false): Completion[] =>
    present.has(label) ? [] : [{ label, kind: 'key', snippet: keySnippet(label, opensBlock, place), ...rest }];

  if (isConfigKey([...parents, MARK], analysis)) {
    // An editor keeps our order among keys that match equally well, so those that most topologies set come first.
    const names = keys.sets.flatMap((set) => [
      ...(set.usual ?? []),
      ...Object.keys(set.keys).filter((name) => set.offered?.test(name) ?? true),
    ]);
    return [...new Set(names)].flatMap((name) => {
      const eras = keys.erasOn(name, version);
      const era = keys.releaseOf(name, version).version || keys.rangeOf(name).before === undefined ? eras.at(-1) : undefined;
      const shown = (text: string): string => (keys.isPublished(name) ? text : allSecretsOf(analysis).mask(text));
      if (!era || name === MARK || shown(name) !== name) return [];
      const detail = shown(configKeyDetail(era));
      return key(name, { detail, documentation: configKeyDocs(name, analysis), deprecated: era.deprecated });
    });
  }
  if (analysis.kind === 'settings' && parents.at(-1) === 'rules')
    return rules.flatMap(({ name, summary }) => key(name, { documentation: summary }));
  const forConsumer = consumerKeyCompletions(place, 'key').flatMap(({ label, ...rest }) => key(label, rest));
  if (analysis.flux && forConsumer.length > 0) return forConsumer;
  const inSchema = Object.entries(schemaOfPlace(place, parents)?.properties ?? {}).flatMap(([name, schema]) => {
    const since = schema['x-since'];
    if (since && !(version ? version.isIn({ from: since }) : !since.startsWith('3'))) return [];
    return key(name, { documentation: describeSchema(schema) }, mainType(schema) === 'array' || mainType(schema) === 'object');
  });
  return [...inSchema, ...forConsumer.filter(({ label }) => !inSchema.some((other) => other.label === label))];
}

export function schemaOfPlace({ analysis: { kind } }: Place, path: readonly PathStep[]): Schema | undefined {
  if (kind === 'stormConfig') return undefined;
  if (kind !== 'sensor') return schemaAt(kind, path);
  const inSpoutConfig = path.indexOf('spoutConfig');
  return inSpoutConfig >= 0 ? schemaAt('spoutConfig', path.slice(inSpoutConfig + 1)) : schemaAt('sensor', path);
}

/** The key at the cursor has its colon already. */
export function isWrittenKey({ word }: Place): boolean {
  return /^["']?\s*:/.test(word.file.text.slice(word.end, word.end + 20));
}

function keySnippet(name: string, opensBlock: boolean, place: Place): string {
  const { word, inQuotes, startsLine, analysis } = place;
  if (isWrittenKey(place) || (inQuotes && !isJson(analysis.kind))) return literal(name);
  if (isJson(analysis.kind)) return `${inQuotes ? '' : '"'}${literal(name)}": `;
  // The editor indents a new line like this one's start, which is before any dash.
  const dash = /-.*$/.exec(textOf(word.file.span(word.file.lineStart(word.start), word.start)))?.[0] ?? '';
  return opensBlock && startsLine ? `${literal(name)}:\n${' '.repeat(dash.length)}  ` : `${literal(name)}: `;
}
