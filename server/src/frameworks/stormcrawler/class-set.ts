import type { ClassSet } from '../../model/framework';
import type { Value } from '../../model/setting';
import { memoized } from '../../syntax/memo';
import { closest, didYouMean } from '../../words/spelling';
import { componentNamed, COMPONENTS, type Component } from './data/components';
import { HELPERS } from './data/helpers';
import { LINES, linesIn } from './lines';
import { mayBe, NEW_PACKAGE, OWNER, packageOf, splitName, type Release } from './release';

type Absence = ReturnType<ClassSet['absenceOf']>;

export const classSetOf = memoized((release: Release): ClassSet => ({
  isExact: release.isExact,
  namesOf: (kind) =>
    Object.entries(COMPONENTS)
      .filter(([name, { lines }]) => mayBe(release, lines) && name.endsWith('Spout') === (kind === 'spout'))
      .map(([name]) => `${packageOf(release) ?? NEW_PACKAGE}.${name}`),
  traitsOf: (className) => componentOf(className, release)?.traits,
  outputsOf(className, args) {
    const component = componentOf(className, release);
    return component && outputsOf(component, args, release);
  },
  absenceOf: (className) => absenceOf(className, release),
}));

export function componentOf(className: string | undefined, release: Release): Component | undefined {
  const component = componentNamed(splitName(className)?.name ?? '');
  return component && mayBe(release, component.lines) ? component : undefined;
}

/** All that any line which may run declares. */
export function outputsOf(
  { role, outputs }: Component,
  args: readonly Value[],
  release: Release,
): Map<string, readonly string[]> | undefined {
  // Before 1.13 such a spout is given a scheme, which decides its fields.
  if (role === 'seeds' && args.some((arg) => arg instanceof Map)) return undefined;
  const lacksStatus = role === 'seeds' && discovers(args) === false;
  const declared = outputs?.filter(({ stream, lines }) => mayBe(release, lines) && !(lacksStatus && stream === 'status'));
  return declared && new Map(declared.map(({ stream, fields }) => [stream, fields]));
}

/** Whether a spout of seeds emits them on the status stream, as DISCOVERED, and nothing on the default one. */
export function discovers(args: readonly Value[]): boolean | undefined {
  return args.includes(true) || (args.some((arg) => arg === undefined || arg instanceof Map) ? undefined : false);
}

const simpleNameOf = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

function absenceOf(className: string, release: Release): Absence {
  const { root, name } = splitName(className) ?? {};
  if (root === undefined || name === undefined) return undefined;
  const spans = new Map([
    ...Object.entries(COMPONENTS).map(([key, { lines }]) => [key, lines] as const),
    ...Object.entries(HELPERS),
  ]);
  const present = [...spans].filter(([, lines]) => mayBe(release, lines)).map(([key]) => key);
  const rightRoot = packageOf(release) ?? root;
  if (present.includes(name)) {
    const meant = `${rightRoot}.${name}`;
    const message = `${OWNER}'s classes are in ${rightRoot} ${rightRoot === NEW_PACKAGE ? 'from' : 'before'} 3.0.${didYouMean(meant)}`;
    return rightRoot === root ? undefined : { meant, message };
  }
  const span = spans.get(name);
  // A release that the data does not cover may have any class.
  if (release.version && !release.isExact) return undefined;
  const namesakes = present.filter((other) => simpleNameOf(other) === simpleNameOf(name));
  const inModule = namesakes.filter((other) => other.split('.')[0] === name.replace('elasticsearch', 'opensearch').split('.')[0]);
  const near = inModule[0] ?? (namesakes.length === 1 ? namesakes[0] : undefined) ?? closest(name, present, 2);
  const meant = near && `${rightRoot}.${near}`;
  if (span === undefined) return meant ? { meant, message: `${OWNER} has no such class.${didYouMean(meant)}` } : undefined;
  const [first = '', last = ''] = [linesIn(span)[0], linesIn(span).at(-1)];
  const isLater = LINES.indexOf(first) > LINES.indexOf(release.lines[0] ?? '');
  const when = isLater ? `came with ${OWNER} ${first}` : `was removed in ${OWNER} ${LINES[LINES.indexOf(last) + 1]}`;
  return {
    meant,
    message: `This class ${when}${release.version ? `, and the build has ${release.version.text}` : ''}.${didYouMean(meant)}`,
  };
}
