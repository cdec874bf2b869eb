import { createScanner, parseTree, printParseErrorCode, type Node as JsonNode, type ParseError } from 'jsonc-parser';
import { MAX_NESTING, notChecked, refusal, TOO_DEEP } from './limits';
import type { Entry, Node, Scalar, SyntaxFault, Tree } from './nodes';
import { pastedTextIn } from './pasted-text';
import type { SourceFile } from './source';
import { textOf } from './source';

const TEMPLATE = /"(?:[^"\\\n]|\\.)*"|(\{\{.{0,500}?\}\}|\$\{[^}\n]{0,500}\}|@[\w.-]+@)/g;
const QUOTED_TEMPLATE = /\{\{.*\}\}|\$\{.*\}|^@[\w.-]+@$/;

const EXPLANATIONS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'Expected a colon after the key.',
  PropertyNameExpected: 'Expected a key in double quotes. JSON allows no comma after the last entry.',
  ValueExpected: 'Expected a value.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  UnexpectedEndOfString: 'This string is never closed.',
  UnexpectedEndOfComment: 'This comment is never closed.',
  InvalidEscapeCharacter: 'This string has an escape that JSON does not know. Write a backslash as \\\\.',
  InvalidCharacter: 'This string holds a tab or another control character. Write a tab as \\t.',
  InvalidSymbol: 'Expected a value or key in straight double quotes, a number, true, false or null.',
};

/** Reads JSON as Metron's Jackson does: comments are allowed, and text after the first value is not read. */
export function parseJson(file: SourceFile): Tree {
  const refused = refusal(file, file.text) ?? (isTooDeep(file.text) ? notChecked(file, TOO_DEEP) : undefined);
  if (refused) return refused;
  const text = file.text.replace(TEMPLATE, (match, template?: string) =>
    template ? `"${'_'.repeat(match.length - 2)}"` : match,
  );
  const errors: ParseError[] = [];
  const parsed = parseTree(text, errors);
  const faults: SyntaxFault[] = [];
  let lastLine = -2;
  for (const { error, offset, length } of errors) {
    const code = printParseErrorCode(error);
    const { line } = file.positionAt(offset);
    if (code === 'EndOfFileExpected') break;
    // Errors on the same or the next line are echoes of the first.
    if (line > lastLine + 1) {
      const message = pastedTextIn(file.text.slice(file.lineStart(offset), file.lineEnd(offset))) ?? EXPLANATIONS[code];
      faults.push({ kind: 'syntax', span: file.span(offset, offset + length), message: message ?? 'Invalid JSON.' });
    }
    lastLine = line;
  }
  return {
    file,
    root: parsed && convert(file, parsed, faults.length > 0),
    faults,
    gaps: [],
    placeholders: [],
    collectionAliases: [],
  };
}

function isTooDeep(text: string): boolean {
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length;) {
    scanner.scan();
    const first = text.charAt(scanner.getTokenOffset());
    if (first === ']' || first === '}') depth--;
    else if ((first === '[' || first === '{') && ++depth > MAX_NESTING) return true;
  }
  return false;
}

function convert(file: SourceFile, node: JsonNode, partial: boolean): Node {
  const span = file.span(node.offset, node.offset + node.length);
  const children = node.children ?? [];
  if (node.type === 'array')
    return { kind: 'list', span, style: 'json', partial, items: children.map((item) => convert(file, item, partial)) };
  if (node.type === 'object') {
    const written = children.flatMap(({ children: [name, content] = [] }): Entry[] => {
      if (!name || !content) return [];
      const value = convert(file, content, partial);
      return [{ name: String(name.value), key: scalar(file, name), value, span: file.span(name.offset, value.span.end) }];
    });
    return { kind: 'map', span, style: 'json', partial, written, entries: new Map(written.map((entry) => [entry.name, entry])) };
  }
  const isUnknown = node.type === 'string' && (!/^".*"$/.test(textOf(span)) || QUOTED_TEMPLATE.test(String(node.value)));
  return isUnknown ? { kind: 'unknown', span, placeholders: [] } : scalar(file, node);
}

function scalar(file: SourceFile, node: JsonNode): Scalar {
  const span = file.span(node.offset, node.offset + node.length);
  const value = node.value as Scalar['value'];
  const quoted = node.type === 'string';
  const type =
    node.type === 'number' ? (/[.eE]/.test(textOf(span)) ? 'float' : 'integer') : (node.type as 'string' | 'boolean' | 'null');
  return { kind: 'scalar', span, home: span, text: quoted ? String(value) : textOf(span), quoted, type, value, placeholders: [] };
}
