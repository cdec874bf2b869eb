import { configClassesOf } from '../../java/config-classes';
import { shortName } from '../../java/describe';
import { isJavaName } from '../../syntax/scalars';
import type { Analysis } from '../../sources/analysis';
import { STRING_OR_COMMENT } from '../../sources/application/java-source';
import type { Node } from '../../syntax/nodes';
import type { SourceFile, Span } from '../../syntax/source';
import { callNamedBy } from './calls';

/** What stands before a member's name where it is declared, and not where it is used. */
const AFTER_TYPE = '[\\w>\\]](?<!\\b(?:return|else|new))\\s+';

/** Where the project's sources declare the class or member that a value names. The class need not have been built. */
export function javaSourceOf(node: Node, analysis: Analysis): Span | undefined {
  const { flux, context } = analysis;
  const found = callNamedBy(node, analysis);
  const inConfig = flux && configClassesOf(flux).find((named) => named.node === node)?.node.text;
  const { definition, call, isClassName = true } = found ?? {};
  const binding = found && !isClassName ? found.builds.bind(found.definition, found.call) : undefined;
  const member = binding?.field ?? binding?.chosen[0] ?? binding?.candidates[0];
  const className = member?.owner.name ?? definition?.className ?? inConfig ?? '';
  const path = isJavaName(className) ? context.classes().sourceOf(className) : undefined;
  const file = path === undefined ? undefined : analysis.project.read(path);
  if (!file) return undefined;
  // Comments and strings are blanked, so that offsets hold.
  const text = file.text.replace(STRING_OR_COMMENT, ({ length }) => ' '.repeat(length));
  const simpleName = shortName(className).replace(/.*\./, '');
  const [declaration] = namesIn(file, text, '\\b(?:class|interface|enum|record|object)\\s+', simpleName, '(?![\\w$])');
  const name = member?.name ?? call?.method ?? '';
  if (isClassName || !isJavaName(name)) return declaration ?? file.span(0);
  const after = binding?.field ? '\\s*[;=,]' : '\\s*\\(';
  const members = namesIn(file, text, AFTER_TYPE, name, after).filter(({ start }) => start > (declaration?.start ?? 0));
  const parameterList = ({ end }: Span): string => text.slice(end, text.indexOf(')', end));
  const types = binding?.chosen[0]?.parameters.map((type) => shortName(type).replace(/.*\.|\[\]/g, '')) ?? [];
  const overload = members.find((span) => types.every((type) => parameterList(span).includes(type)));
  return overload ?? members[0] ?? declaration ?? file.span(0);
}

/** Each place where a Java name stands between two patterns. */
function namesIn(file: SourceFile, text: string, before: string, name: string, after: string): Span[] {
  const pattern = new RegExp(`${before}${name.replace(/[$.]/g, '\\$&')}(?=${after})`, 'g');
  return Array.from(text.matchAll(pattern), ({ index, 0: { length } }) =>
    file.span(index + length - name.length, index + length),
  );
}
