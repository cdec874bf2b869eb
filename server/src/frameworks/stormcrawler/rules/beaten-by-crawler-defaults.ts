import { fix, type Rule } from '../../../rules/rule';
import { setPath } from '../../../syntax/edits';
import { asMap } from '../../../syntax/nodes';
import { keyTable } from '../key-table';
import { onCrawl } from './crawl';
import { CRAWL, WITH_DEFAULTS } from './example';

const files = { 'crawler-conf.yaml': 'config:\n  fetcher.threads.number: 50\n' };
const top = `${WITH_DEFAULTS}\n  - file: "crawler-conf.yaml"`;

export const beatenByCrawlerDefaults: Rule = {
  name: 'beaten-by-crawler-defaults',
  severity: 'warning',
  summary: "A value never takes effect, because StormCrawler's defaults file wins.",
  why: "An include without `override: true` loses to every earlier one, and `/crawler-default.yaml` usually comes first. This rule knows that file's keys, so it needs no jar. Once the jar can be read, `overridden-value` reports the same.",
  bad: { ...CRAWL, top, files },
  good: { ...CRAWL, top: `${top}\n    override: true`, files },
  flux: onCrawl(function* ({ flux, release }) {
    const { layers, mergedConfig, keys, config, facts } = flux;
    const defaults = layers.find(({ holdsOnlyConfig }) => holdsOnlyConfig);
    // With the config complete, only the defaults can have put a key in doubt.
    if (!defaults || !config.own.complete) return;
    for (const key of mergedConfig.uncertain) {
      const { value, origin } = config.own.settings.get(key) ?? {};
      const eras = keyTable().get(key)?.eras ?? [];
      const isInFile = release.lines.every((line) => eras.some(({ lines, isInFile }) => isInFile && lines.includes(line)));
      const standards = keys.erasOn(key, facts.stormVersion).map((era) => JSON.stringify(era.default ?? null));
      const written = JSON.stringify(value instanceof Map ? Object.fromEntries(value) : value);
      if (!origin || !isInFile || value === undefined || standards.includes(written)) continue;
      const own = asMap(layers.find(({ document }) => document?.file === origin.key.file)?.include);
      const [include, override] = defaults.overrides ? [asMap(defaults.include), false] : [own, true];
      const because = defaults.overrides
        ? 'is included with override: true'
        : 'is included earlier, and this file is included without override';
      const standard = new Set(standards).size === 1 && typeof value !== 'object' ? ` to ${standards[0]}` : '';
      yield {
        at: origin.key,
        inert: true,
        message: `This has no effect: crawler-default.yaml sets ${key}${standard}. It ${because}.`,
        fixes: () => [
          include &&
            fix(
              `Include ${override ? origin.key.file.name : 'crawler-default.yaml'} with override: ${override}`,
              setPath(include, ['override'], override),
            ),
        ],
      };
    }
  }),
};
