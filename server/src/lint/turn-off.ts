import type { Analysis } from '../sources/analysis';
import type { FileContext } from '../model/project';
import { topologyScope } from '../sources/record';
import { combine, replace, setPathInTree, setScalar, type Edit } from '../syntax/edits';
import { child, mapsOf, nodesOf, stringOf, type Node } from '../syntax/nodes';
import type { SourceFile } from '../syntax/source';
import type { Finding } from './run';

/** The ways to turn a rule off: for the line, the file and the project. None of them changes a value that runs. */
export function suppressionsOf({ rule, at: { file, start }, analysis }: Finding): { title: string; edits: readonly Edit[] }[] {
  const { kind, context } = analysis;
  const isYaml = kind === 'flux' || kind === 'settings';
  const lineStart = file.lineStart(start);
  const indent = /^[ \t]*/.exec(file.text.slice(lineStart, start))?.[0] ?? '';
  const comment = (offset: number, lead: string, scope: string): Edit[] => [
    replace(file.span(offset), `${lead}${isYaml ? '#' : '//'} storm-flux-disable${scope} ${rule}${file.lineBreak}`),
  ];
  // Metron up to 0.5.0 refuses a comment in JSON, so only a file that has one already gets another.
  const takesComments = isYaml || /^\s*\/[/*]/m.test(file.text);
  const ruleIn = (scope: Node): Node | undefined => child(child(scope, 'rules'), rule);
  const overriding = mapsOf(context.settings).flatMap((scope) => ruleIn(scope) ?? []);
  const edits = {
    'this line':
      takesComments && !isInsideValue(file, lineStart, analysis) ? comment(lineStart, indent, '-next-line') : undefined,
    'this file': isYaml
      ? comment(0, '', '')
      : turnOff([...strongestScope(context, ruleIn), ...topologyScope(file, context), 'rules', rule], [], context),
    'the project': kind === 'settings' ? undefined : turnOff(['rules', rule], overriding, context),
  };
  return Object.entries(edits).flatMap(([scope, each]) => (each ? { title: `Turn off ${rule} for ${scope}`, edits: each } : []));
}

/** `overriding` are the severities that profiles and topologies give the rule. */
function turnOff(path: readonly string[], overriding: readonly Node[], { settings }: FileContext): Edit[] | undefined {
  const others = overriding.filter((node) => stringOf(node) !== 'off').map((node) => setScalar(node, 'off'));
  return combine(setPathInTree(settings, path, 'off'), ...others);
}

/** A profile that sets the rule beats the top of the settings. */
function strongestScope({ profile, settings }: FileContext, ruleIn: (scope: Node) => Node | undefined): string[] {
  const scope = child(child(settings.root, 'profiles'), profile ?? '');
  return profile !== undefined && scope && ruleIn(scope) ? ['profiles', profile] : [];
}

/** A comment inside a value that spans lines would become part of the value. */
function isInsideValue(file: SourceFile, offset: number, { documents }: Analysis): boolean {
  return documents.some(
    (document) =>
      document.file === file &&
      nodesOf(document).some(({ kind, span }) => kind !== 'map' && kind !== 'list' && span.start < offset && offset < span.end),
  );
}
