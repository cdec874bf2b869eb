import { isTopologyKey, STORM_KEYS } from '../../catalogues/storm';
import type { Project } from '../../model/project';
import { analyse, type Analysis } from '../../sources/analysis';
import { kindOf, YAML_NAME } from '../../sources/detect';
import { addKeys } from '../../syntax/edits';
import { parseProperties } from '../../syntax/properties';
import type { SourceFile } from '../../syntax/source';
import { placeholderNamesIn } from '../../syntax/substitution';
import { intendedKey } from '../config/misspelt-config-key';
import { fix, type Rule } from '../rule';
import { relatedAt } from '../setting-problems';

const base = {
  settings: 'filter: prod.properties',
  files: { 'prod.properties': 'enrich.count=1\ntopology.message.timeout.secs=120\n' },
  bolt: 'parallelism: ${enrich.count}',
};

export const unreadProperty: Rule = {
  name: 'unread-property',
  severity: 'warning',
  summary: 'The properties file has a Storm setting that no placeholder reads.',
  why: "Flux uses the properties file only to fill placeholders, and does not add it to the topology's config. A key such as `topology.max.spout.pending` therefore does nothing there until the topology names it. A key that another topology may read from the same file is not reported.",
  bad: base,
  good: { ...base, config: 'topology.message.timeout.secs: ${topology.message.timeout.secs}' },
  *flux(flux, analysis) {
    const { filter } = analysis.context;
    const isAllRead = flux.layers.every(({ document }) => document) && !flux.isFragment;
    if (!filter || !isAllRead) return;
    const own = placeholderNamesIn(analysis.documents);
    const { byName } = parseProperties(filter);
    for (const { name, value, keySpan } of byName.values()) {
      if (own.has(name) || !name.startsWith('topology.') || value.trim() === '') continue;
      const key = isTopologyKey(name) ? name : (STORM_KEYS.falseKeys?.get(name) ?? intendedKey(name, STORM_KEYS));
      // A placeholder that is a slip for this name has its own finding.
      const isMeant = own.values().some((other) => !byName.has(other) && intendedKey(other, STORM_KEYS) === key);
      if (!key || isMeant || mayBeRead(name, filter, analysis)) continue;
      const setting = flux.config.own.settings.get(key);
      const { map } = flux.main;
      yield {
        at: keySpan,
        inert: true,
        message: `No placeholder reads ${name}, so it does nothing. Flux uses ${filter.name} only to fill placeholders.`,
        related: relatedAt(setting?.origin?.value, `${key} is set here`),
        fixes: () => [
          fix(
            `Read it into the config of ${analysis.file.name}`,
            setting || !map ? undefined : addKeys(map, ['config'], [[key, `\${${name}}`]]),
          ),
        ],
      };
    }
  },
};

function mayBeRead(name: string, filter: SourceFile, { project, file }: Analysis): boolean {
  const listings = new Set([filter, file].flatMap(({ path }) => project.listingsAround(path)));
  if (listings.values().some(({ complete }) => !complete)) return true;
  const paths = new Set([...[...listings].flatMap(({ paths }) => paths), ...project.buffers.keys()]);
  // One property may be filled into another by the build.
  return (
    filter.text.includes(`\${${name}`) ||
    paths.values().some((path) => {
      const other = path !== file.path && YAML_NAME.test(path) ? project.read(path) : undefined;
      return other !== undefined && other.text.includes(`\${${name}`) && !hasOtherFilter(other, filter, project);
    })
  );
}

/** Whether a file is a whole topology that is filled from elsewhere under every profile. */
function hasOtherFilter(file: SourceFile, filter: SourceFile, project: Project): boolean {
  return (
    kindOf(file) === 'flux' &&
    project.profilesOf(file.path).every((profile) => {
      const { context, flux } = analyse(file, 'flux', profile);
      return !flux?.isFragment && context.filter && project.realPath(context.filter.path) !== project.realPath(filter.path);
    })
  );
}
