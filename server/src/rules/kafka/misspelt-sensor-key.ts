import { schemaAt, schemas, type Schema } from '../../schema/schemas';
import { asMap, child, stringOf, type Mapping } from '../../syntax/nodes';
import { quote } from '../../words/phrases';
import { closest, didYouMean } from '../../words/spelling';
import type { Example, Problem, Rule } from '../rule';
import { removalFix, replacementFix } from '../text-fixes';

const keysOf = (schema: Schema | undefined): string[] => Object.keys(schema?.properties ?? {});

/** Releases before 0.4 had this field. */
const OLD_FIELD = 'invalidWriterClassName';
const BATCH_KEYS = ['batchSize', 'batchTimeout'];

const sensor = (key: string): Example => ({
  instead: [
    'bro.json',
    `{\n  "parserClassName": "org.apache.metron.parsers.bro.BasicBroParser",\n  "${key}": 1,\n  "stormConfig": { "topology.max.spout.pending": 500 }\n}\n`,
  ],
});

export const misspeltSensorKey: Rule = {
  name: 'misspelt-sensor-key',
  severity: 'warning',
  summary: "A key in a Metron sensor's parser or indexing config is not spelt as Metron reads it.",
  why: "Metron refuses a parser config with a key that it does not have. That is a warning, since a fork may have more. Among a writer's settings, a misspelt key is ignored, and the default applies.",
  bad: sensor('numWorker'),
  good: sensor('numWorkers'),
  *document({ sections }, { batches = [] }) {
    for (const { schema, root } of sections) {
      const map = schema === 'sensor' ? asMap(root) : undefined;
      const isStock = stringOf(child(map, 'parserClassName'))?.startsWith('org.apache.metron.') === true;
      yield* slipsIn(map, keysOf(schemas.sensor), 'so it refuses this sensor config', isStock);
    }
    for (const { writer, node } of batches)
      yield* slipsIn(
        node,
        typeof writer === 'string' ? keysOf(schemaAt('indexing', ['hdfs'])) : BATCH_KEYS,
        'so this does nothing',
      );
  },
};

/** In a closed map, a key like none of the known ones is reported too. */
function* slipsIn(map: Mapping | undefined, known: readonly string[], outcome: string, isClosed = false): Generator<Problem> {
  for (const entry of map?.entries.values() ?? []) {
    const { name, key } = entry;
    if (known.includes(name) || name === OLD_FIELD) continue;
    const bare = name.replace(/[._-]/g, '');
    const meant = known.includes(bare) ? bare : closest(bare, known, bare.length > 9 ? 2 : 1);
    if (!meant && !isClosed) continue;
    const home = name.startsWith('topology.')
      ? 'stormConfig'
      : name.startsWith('spout.')
        ? 'spoutConfig'
        : BATCH_KEYS.includes(name) && 'parserConfig';
    yield {
      at: key.span,
      message: `Metron has no key ${quote(name)} here, ${outcome}.${!meant && home ? ` It belongs in ${home}.` : didYouMean(meant)}`,
      fixes: () => [meant && map?.entries.has(meant) ? removalFix(map, entry) : replacementFix(key, meant)],
    };
  }
}
