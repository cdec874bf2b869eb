import type { Signs } from '../../model/project';
import { StormVersion, type Library } from '../../model/version';
import { cached, memoized } from '../../syntax/memo';
import { componentNamed } from './data/components';
import { LINES, linesIn, type LineSpan } from './lines';

export const OWNER = 'StormCrawler';
export const DEFAULTS_RESOURCE = '/crawler-default.yaml';

export const OLD_PACKAGE = 'com.digitalpebble.stormcrawler';
export const NEW_PACKAGE = 'org.apache.stormcrawler';
export const PACKAGES: ReadonlyMap<string, LineSpan> = new Map([
  [OLD_PACKAGE, '..2.11'],
  [NEW_PACKAGE, '3.0..'],
]);

const MODULES = ['core', 'elasticsearch', 'opensearch', 'solr', 'sql', 'tika', 'urlfrontier', 'warc', 'aws', 'playwright'];
export const LIBRARY: Library = {
  groups: [...PACKAGES.keys()],
  artifacts: MODULES.flatMap((module) => [`stormcrawler-${module}`, `storm-crawler-${module}`]),
};

/** What is known of the StormCrawler that a topology runs with. It is the same object for the same knowledge. */
export interface Release {
  /** From the build. */
  readonly version: StormVersion | undefined;
  /** Those that may run, oldest first. */
  readonly lines: readonly string[];
  /** The build names a release of a line that the data covers. */
  readonly isExact: boolean;
}

/** How its keys start. Other software may have such keys too, so they are only a reason to look in the build. */
const KEY_START =
  /^(?:fetch|http|parse|url|sitemap|indexer|metadata|partition|protocol|robots|jsoup|textextractor|scheduler|(?:es|opensearch|solr|sql|spout|status)\.)/;

export const releaseOf = memoized(({ path, classNames, includes, configKeys, project }: Signs): Release | undefined => {
  const ours = classNames.flatMap((name) => splitName(name) ?? []);
  const isShown = ours.length > 0 || includes.includes(DEFAULTS_RESOURCE);
  const version = isShown || configKeys.some((key) => KEY_START.test(key)) ? project.versionInBuild(path, LIBRARY) : undefined;
  if (version) return releaseNamed(version.text);
  if (!isShown) return undefined;
  const spans = [...ours.map(({ root }) => PACKAGES.get(root)), ...ours.map(({ name }) => componentNamed(name)?.lines)];
  // A class that contradicts the earlier ones is more likely a mistake than a sign.
  const lines = spans.reduce((left, span = '..') => {
    const narrower = left.filter((line) => linesIn(span).includes(line));
    return narrower.length > 0 ? narrower : left;
  }, LINES);
  return releaseAmong(lines.join(' '));
});

const releaseAmong = cached((lines: string): Release => ({ version: undefined, lines: lines.split(' '), isExact: false }));

export const releaseNamed = cached((text: string): Release => {
  const version = StormVersion.parse(text);
  const index = Math.max(
    0,
    LINES.findLastIndex((from) => version?.isIn({ from })),
  );
  const line = LINES[index] ?? '';
  const isCovered = `${text}.`.replace('-', '.').startsWith(`${line}.`);
  // A snapshot is somewhere between two releases.
  if (isCovered && text.endsWith('-SNAPSHOT')) return releaseAmong(LINES.slice(Math.max(0, index - 1), index + 1).join(' '));
  return { version, lines: [line], isExact: isCovered };
});

/** A class of StormCrawler's, as its package and the rest of its name. */
export function splitName(className: string | undefined): { root: string; name: string } | undefined {
  const root = PACKAGES.keys().find((name) => className?.startsWith(`${name}.`));
  return root === undefined ? undefined : { root, name: className?.slice(root.length + 1) ?? '' };
}

export function isSurely({ lines }: Release, span: LineSpan): boolean {
  return lines.every((line) => linesIn(span).includes(line));
}

export function mayBe({ lines }: Release, span: LineSpan): boolean {
  return lines.some((line) => linesIn(span).includes(line));
}

/** The package of the classes, if only one is possible. */
export function packageOf(release: Release): string | undefined {
  return PACKAGES.entries().find(([, span]) => isSurely(release, span))?.[0];
}
