import { KAFKA_KEYS } from '../../catalogues/kafka';
import type { Setting } from '../../model/setting';
import type { Problem, Rule } from '../rule';
import { setProp } from './example';
import { METRON_SPOUT_KEYS } from './misspelt-spout-key';

export const misplacedSpoutKey: Rule = {
  name: 'misplaced-spout-key',
  severity: 'warning',
  summary: 'A `spout.` key is put where nothing reads it.',
  why: "Metron reads these keys only from a spout config. Among a consumer's properties or in the topology's config, they are ignored. In Flux, call the builder's setter.",
  bad: { kafka: setProp('spout.pollTimeoutMs', '100') },
  good: { kafka: 'configMethods:\n  - name: "setPollTimeoutMs"\n    args: [100]' },
  *topology({ vertices, config }) {
    const kafkas = vertices.flatMap(({ kafka }) => kafka ?? []);
    const misplaced = (key: string, { origin }: Pick<Setting, 'origin'>, fault: string): Problem => {
      const setter = `set${key.charAt(6).toUpperCase()}${key.slice(7)}`;
      const advice = kafkas[0]?.hasSpoutConfig ? 'Move it to spoutConfig.' : `Call ${setter} on the spout's builder.`;
      return { at: origin?.key, inert: true, message: `${fault} ${advice}` };
    };
    for (const [key, option] of kafkas.flatMap(({ consumer }) => [...consumer]))
      if (METRON_SPOUT_KEYS.includes(key))
        yield misplaced(key, option, `${key} goes to the Kafka consumer here, which ignores it.`);
    // A spout of the user's own may well read such a key from the topology's config.
    for (const [key, setting] of kafkas.length > 0 ? config.own.settings : [])
      if (METRON_SPOUT_KEYS.includes(key))
        yield misplaced(key, setting, `The Kafka spout does not read ${key} from the topology's config.`);
  },
  *config({ entries }, { kind }) {
    for (const { name, key } of kind === 'stormConfig' ? entries.values() : []) {
      if (!METRON_SPOUT_KEYS.includes(name) && !KAFKA_KEYS.has(name)) continue;
      const message = `The Kafka spout does not read ${name} from the topology's config. Move it to the spout config, which -esc names.`;
      yield { at: key.span, inert: true, message };
    }
  },
};
