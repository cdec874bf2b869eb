import type { Rule } from '../rule';
import { METRON_SPOUT_KEYS } from './misspelt-spout-key';
import { setProp } from './spout-settings';

export const misplacedSpoutKey: Rule = {
  name: 'misplaced-spout-key',
  severity: 'warning',
  summary: 'A `spout.` key is put where nothing reads it.',
  why: "Metron reads these keys only from a spout config. Among a consumer's properties or in the topology's config, they are ignored. In Flux, call the builder's setter.",
  bad: { kafka: setProp('spout.pollTimeoutMs', '100') },
  good: { kafka: 'configMethods:\n  - name: "setPollTimeoutMs"\n    args: [100]' },
  *topology({ vertices, config }, { flux }) {
    const advice = (key: string): string =>
      flux ? `Call set${key.charAt(6).toUpperCase()}${key.slice(7)} on the spout's builder.` : 'Move it to spoutConfig.';
    for (const { kafka } of flux ? vertices : []) {
      for (const [key, { name }] of kafka?.consumer ?? []) {
        if (METRON_SPOUT_KEYS.includes(key))
          yield {
            at: name.span,
            inert: true,
            message: `${key} goes to the Kafka consumer here, which ignores it. ${advice(key)}`,
          };
      }
    }
    // A spout of the user's own may well read such a key from the topology's config.
    for (const key of vertices.some(({ kafka }) => kafka) ? METRON_SPOUT_KEYS : []) {
      const entry = config.source.entries.get(key);
      if (entry)
        yield {
          at: entry.key.span,
          inert: true,
          message: `The Kafka spout does not read ${key} from the topology's config. ${advice(key)}`,
        };
    }
  },
};
