import { isAlias, isMap, isPair, isScalar, type ParsedNode, type YAMLMap, type Scalar as YamlScalar, type YAMLSeq } from 'yaml';
import { refusal, tooDeep } from './limits';
import {
  itemsOf,
  type Entry,
  type Mapping,
  type Node,
  type Scalar,
  type Sequence,
  type SyntaxFault,
  type Tree,
  type Unknown,
} from './nodes';
import { parseInteger, resolvePlain } from './scalars';
import { textOf, type SourceFile, type Span } from './source';
import { standIn, SubstitutedText, type Replacement, type Substitutions } from './substitution';
import { anchorFault, scalarFault, type TextFault } from './yaml-dialect';
import { NestingError, parseWithRecovery } from './yaml-recovery';

const STRING_TAG = 'tag:yaml.org,2002:str';
const CORE_TAG = /^tag:yaml\.org,2002:(?:str|int|float|bool|null|map|seq)$|^!$/;
const NONE: readonly never[] = [];

/** Reads YAML as Flux does. Without `substitutions`, placeholders and templates are plain text. */
export function parseYaml(file: SourceFile, substitutions?: Substitutions): Tree {
  const source = new SubstitutedText(file, substitutions);
  try {
    return refusal(file, source.text) ?? new TreeBuilder(source, substitutions?.dialect === 'whole-text').build();
  } catch (error) {
    if (error instanceof NestingError) return tooDeep(file);
    throw error;
  }
}

class TreeBuilder {
  private readonly anchors = new Map<string, Node>();
  private readonly faults: SyntaxFault[] = [];
  private readonly collectionAliases: Span[] = [];
  private gaps: Span[] = [];

  constructor(
    private readonly source: SubstitutedText,
    /** Flux changed its substitution and its SnakeYAML in the same release. */
    private readonly isOldParser: boolean,
  ) {}

  build(): Tree {
    const { source } = this;
    const { document, faults, gaps } = parseWithRecovery(source.text);
    for (const { kind, range, message } of faults) this.faults.push({ kind, message, span: source.spanOf(...range) });
    const skipped = [...gaps, ...source.blankedLines];
    this.gaps = skipped.map((range) => source.spanOf(...range));
    for (const range of gaps) this.placeholdersIn(source.replacementsIn(...range), 'value');

    let root = document?.contents ? this.node(document.contents, false) : undefined;
    if (root?.kind === 'scalar' && root.type === 'null') root = undefined;
    for (const gap of this.gaps) root = root ? withGap(root, gap) : unknown(gap);
    const placeholders = source.replacements.flatMap(({ placeholder }) => placeholder ?? []);
    return {
      file: source.file,
      root,
      faults: this.faults,
      gaps: this.gaps,
      placeholders,
      collectionAliases: this.collectionAliases,
    };
  }

  private node(parsed: ParsedNode, inBrackets: boolean): Node {
    if (isAlias(parsed)) return this.aliased(parsed.source, this.spanOf(parsed));
    if (parsed.anchor) this.report(anchorFault(parsed.anchor, this.anchors.has(parsed.anchor)), parsed);
    if (parsed.tag && /^!./.test(parsed.tag))
      this.report({ kind: 'syntax', message: `Flux does not know the tag ${parsed.tag}.` }, parsed);
    // An alias inside its own anchor would make the tree endless.
    if (parsed.anchor) this.anchors.set(parsed.anchor, unknown(this.spanOf(parsed)));
    let node: Node;
    if (parsed.tag && !CORE_TAG.test(parsed.tag)) node = { ...unknown(this.spanOf(parsed)), tag: parsed.tag };
    else if (isScalar(parsed)) node = this.scalar(parsed, inBrackets);
    else node = isMap(parsed) ? this.mapping(parsed, inBrackets) : this.sequence(parsed, inBrackets);
    if (parsed.anchor) this.anchors.set(parsed.anchor, node);
    return node;
  }

  private report(fault: Omit<TextFault, 'range'> | undefined, parsed: ParsedNode): void {
    if (!fault) return;
    const { file, start, end } = this.spanOf(parsed);
    this.faults.push({ ...fault, span: file.span(start, Math.min(end, file.lineEnd(start))) });
  }

  private aliased(anchor: string, span: Span): Node {
    const node = this.anchors.get(anchor);
    if (node?.kind === 'map' || node?.kind === 'list') this.collectionAliases.push(span);
    if (!node && !this.gaps.some((gap) => textOf(gap).includes(`&${anchor}`))) {
      this.faults.push({ kind: 'syntax', span, message: `No anchor &${anchor} is defined above this alias.` });
    }
    return node ?? unknown(span);
  }

  private scalar(parsed: YamlScalar.Parsed, inBrackets: boolean): Scalar | Unknown {
    const [start, end] = parsed.range;
    const quoted = parsed.type !== 'PLAIN';
    this.report(scalarFault(this.source.text.slice(start, end), !quoted, inBrackets), parsed);
    let text = parsed.source;
    let span = this.spanOf(parsed);
    let home: Span | undefined = span;
    let placeholders: Scalar['placeholders'] = NONE;

    const replacements = this.source.replacements.length > 0 ? this.source.replacementsIn(start, end) : NONE;
    if (replacements[0]) {
      placeholders = this.placeholdersIn(replacements, inBrackets && !quoted ? 'bare-in-brackets' : 'value');
      if (start === end) span = replacements[0].original;
      if (replacements.some(({ placeholder }) => placeholder?.outcome !== 'filled' && placeholder?.outcome !== 'left')) {
        return { kind: 'unknown', span, placeholders };
      }
      for (const { outcome, span } of placeholders)
        if (outcome === 'left') text = text.replace(standIn(textOf(span)), () => textOf(span));
      home = replacements.length === 1 ? homeInProperties(replacements[0], start, end, quoted) : undefined;
    }
    if (parsed.tag?.endsWith(':int') && parseInteger(text) === undefined)
      this.report({ kind: 'syntax', message: 'This is tagged !!int, but is not a whole number.' }, parsed);
    const isText = parsed.tag ? parsed.tag === STRING_TAG : quoted;
    const { type, value } = isText ? ({ type: 'string', value: text } as const) : resolvePlain(text, this.isOldParser);
    return { kind: 'scalar', span, text, quoted, type, value, placeholders, home };
  }

  private mapping(parsed: YAMLMap.Parsed, inBrackets: boolean): Mapping {
    const flow = inBrackets || parsed.flow === true;
    const written: Entry[] = [];
    const entries = new Map<string, Entry>();
    let partial = false;
    for (const pair of parsed.items) {
      const key = this.node(pair.key, flow);
      const value = pair.value ? this.node(pair.value, flow) : nothingAfter(key);
      const end = pair.value && isAlias(pair.value) ? this.spanOf(pair.value).end : value.span.end;
      const span = this.source.file.span(this.spanOf(pair.key).start, Math.max(end, key.span.end));
      const entry: Entry =
        key.kind === 'scalar'
          ? { name: key.text, key, value, span }
          : { name: textOf(key.span), key: unknown(key.span), value, span };
      written.push(entry);
      if (key.kind !== 'scalar') partial = true;
      else if (key.text !== '<<' || key.quoted) entries.set(key.text, entry);
      else partial = !this.merge(entries, value) || partial;
    }
    return { kind: 'map', entries, written, partial, ...this.layout(parsed, flow, written.at(-1)?.span) };
  }

  /** Adds what `<<` brings in, and says whether all of it is known. */
  private merge(entries: Map<string, Entry>, merged: Node): boolean {
    let complete = true;
    for (const map of merged.kind === 'list' ? itemsOf(merged) : [merged]) {
      if (map.kind === 'map') for (const [name, entry] of map.entries) if (!entries.has(name)) entries.set(name, entry);
      if (map.kind === 'scalar' || map.kind === 'list')
        this.faults.push({ kind: 'syntax', span: map.span, message: '<< can merge only maps.' });
      complete &&= map.kind === 'map' && !map.partial;
    }
    return complete;
  }

  private sequence(parsed: YAMLSeq.Parsed, inBrackets: boolean): Sequence {
    const flow = inBrackets || parsed.flow === true;
    const items = parsed.items.map((item) => (isPair(item) ? unknown(this.spanOf(parsed)) : this.node(item, flow)));
    const last = parsed.items.at(-1);
    return {
      kind: 'list',
      items,
      partial: false,
      ...this.layout(parsed, flow, isAlias(last) ? this.spanOf(last) : items.at(-1)?.span),
    };
  }

  private layout(
    parsed: YAMLMap.Parsed | YAMLSeq.Parsed,
    flow: boolean,
    last: Span | undefined,
  ): Pick<Mapping, 'span' | 'style'> {
    const [start, end] = parsed.range ?? [0, 0];
    // The lone pair in `[ref: x]` has no braces, and its range is that of the pair.
    const span = parsed.range ? this.source.spanOf(start, end) : (last ?? this.source.file.span(0));
    const opening = flow ? this.source.replacementsIn(start, start + 1) : NONE;
    if (opening.length > 0 && /[[{]/.test(this.source.text.charAt(start))) {
      this.placeholdersIn(opening, 'value');
      return { span, style: 'generated' };
    }
    // The range of a block collection runs on through the comments after it.
    return flow ? { span, style: 'flow' } : { span: span.file.span(span.start, last?.end ?? span.end), style: 'block' };
  }

  private placeholdersIn(replacements: readonly Replacement[], position: 'value' | 'bare-in-brackets'): Scalar['placeholders'] {
    const placeholders = replacements.flatMap(({ placeholder }) => placeholder ?? []);
    for (const placeholder of placeholders) placeholder.position = position;
    return placeholders;
  }

  private spanOf({ range: [start, end] }: ParsedNode): Span {
    // A block scalar's range ends after its last line break.
    while (end > start && /\s/.test(this.source.text.charAt(end - 1))) end--;
    return this.source.spanOf(start, end);
  }
}

/** Where a scalar stands in the properties file, when one property supplies all of it. */
function homeInProperties(replacement: Replacement, start: number, end: number, quoted: boolean): Span | undefined {
  const { property, value } = replacement.placeholder ?? {};
  if (!property || value === undefined) return undefined;
  if (quoted && start + 1 === replacement.start && end - 1 === replacement.end)
    [start, end] = [replacement.start, replacement.end];
  if (start < replacement.start || end > replacement.end) return start === end && value === '' ? property.valueSpan : undefined;
  const written = textOf(property.valueSpan);
  if (value !== property.value) return undefined;
  if (written !== value) return end - start === value.trim().length ? property.valueSpan : undefined;
  const shift = property.valueSpan.start - replacement.start;
  return property.valueSpan.file.span(start + shift, end + shift);
}

function unknown(span: Span): Unknown {
  return { kind: 'unknown', span, placeholders: NONE };
}

function nothingAfter({ span: { file, end } }: Node): Scalar {
  return {
    kind: 'scalar',
    span: file.span(end),
    text: '',
    quoted: false,
    type: 'null',
    value: null,
    placeholders: NONE,
    home: undefined,
  };
}

/** Marks the collections that skipped text may have belonged to. An empty value that it follows becomes unknown. */
function withGap(node: Node, gap: Span, isRoot = true): Node {
  if (node.kind === 'scalar') return node.type === 'null' ? unknown(node.span) : node;
  if (node.kind === 'unknown') return node;
  const text = gap.file.text.slice(gap.file.lineStart(gap.start), gap.end);
  const indent = text.search(/\S/);
  const column = gap.file.positionAt(node.span.start).character;
  const isDirective = /^\s*(?:\{%|\{\{|<%|\$\{|@)/.test(text);
  const startsItem = text.charAt(indent) === '-';
  if (!isRoot && !isDirective && node.kind === 'map' && startsItem && indent < column && gap.start >= node.span.end) return node;

  if (!isRoot || (indent <= column && !startsItem) || isDirective) node.partial = true;
  if (node.kind === 'map') {
    const entry = node.written.findLast(({ span }) => span.start < gap.start) as { value: Node } | undefined;
    if (entry) entry.value = withGap(entry.value, gap, false);
  } else {
    const item = node.items.findLast(({ span }) => span.start < gap.start);
    if (item?.kind === 'map' || item?.kind === 'list') withGap(item, gap, false);
  }
  return node;
}
