import { withGap } from './gaps';
import { MAX_MERGED_KEYS, notChecked, PastLimit, refusal } from './limits';
import {
  asMap,
  itemsOf,
  unknownAt,
  type Entry,
  type Mapping,
  type Node,
  type Scalar,
  type Sequence,
  type SyntaxFault,
  type Tree,
  type Unknown,
} from './nodes';
import { resolvePlain, resolveTagged, type ScalarValue } from './scalars';
import { covers, textOf, type SourceFile, type Span } from './source';
import { homeInProperties, standIn, SubstitutedText, type Replacement, type Substitutions } from './substitution';
import { figure } from '../words/figures';
import { anchorFault, isStandardTag, tagFault, type TextFault } from './yaml-dialect';
import { outlineYaml, type Block } from './yaml-outline';
import type { Parsed } from './yaml-parsed';

const STANDARD_PREFIX = 'tag:yaml.org,2002:';
const LINE_SEPARATOR = /[\u2028\u2029]/;
const SPACE = 0x20;

/** Reads YAML as Flux does. Without `substitutions`, placeholders and templates are plain text. */
export function parseYaml(file: SourceFile, substitutions?: Substitutions): Tree {
  const source = new SubstitutedText(file, substitutions);
  try {
    return refusal(file, source.text) ?? new TreeBuilder(source, substitutions?.dialect).build();
  } catch (error) {
    if (error instanceof PastLimit) return notChecked(file, error.message);
    throw error;
  }
}

class TreeBuilder {
  private readonly anchors = new Map<string, Node>();
  private readonly faults: SyntaxFault[] = [];
  /** The faults that SnakeYAML meets only when it builds the value, with their places in `faults`. */
  private readonly buildFaults = new Map<SyntaxFault, number>();
  private readonly collectionAliases: Span[] = [];
  private gaps: Span[] = [];
  private mergedKeys = 0;
  /** Where the block that is being read starts. */
  private offset = 0;
  /** Flux changed its substitution and its SnakeYAML in the same release. */
  private readonly isOldParser: boolean;

  constructor(
    private readonly source: SubstitutedText,
    private readonly dialect: Substitutions['dialect'] | undefined,
  ) {
    this.isOldParser = dialect === 'whole-text';
  }

  build(): Tree {
    const { source } = this;
    // Flux joins the lines that it has filled in, so a block scalar that ends the file loses its last line break.
    const lostBreak = this.dialect === 'per-line' ? (/\r?\n$|\r$/.exec(source.file.text.slice(-2))?.[0] ?? '') : '';
    const { blocks, faults, gaps } = outlineYaml(
      source.text.slice(0, source.text.length - lostBreak.length),
      source.file.lineage,
    );
    const tabsInBrackets: Span[] = [];
    for (const { kind, range, message, isTabInBrackets } of faults) {
      if (isTabInBrackets) tabsInBrackets.push(source.spanOf(...range));
      else this.faults.push({ kind, message, span: source.spanOf(...range) });
    }
    const skipped = [...gaps, ...source.blankedLines];
    this.gaps = skipped.map((range) => source.spanOf(...range));
    for (const range of gaps) this.placeholdersIn(source.replacementsIn(...range), 'value');

    let root = this.joined(blocks.map(asRoot));
    if (root?.kind === 'scalar' && root.type === 'null') root = undefined;
    for (const gap of this.gaps) root = root ? withGap(root, gap) : unknownAt(gap);
    const placeholders = source.replacements.flatMap(({ placeholder }) => placeholder ?? []);
    return {
      file: source.file,
      root,
      faults: this.faults,
      tabsInBrackets,
      gaps: this.gaps,
      placeholders,
      collectionAliases: this.collectionAliases,
    };
  }

  /** The one value that some neighbouring blocks make. */
  private joined(blocks: readonly Block[]): Node | undefined {
    const [first, second] = blocks;
    if (!first) return undefined;
    this.offset = first.offset;
    if (!second && !first.inner) return this.node(first.contents, false);
    return first.contents.kind === 'list' ? this.sequence(blocks, false) : this.mapping(blocks, false);
  }

  private node(parsed: Parsed, inBrackets: boolean): Node {
    if (parsed.kind === 'alias') return this.aliased(parsed.text, this.spanOf(parsed));
    if (parsed.anchor) this.report(anchorFault(parsed.anchor, this.anchors.has(parsed.anchor)), parsed);
    const tag = tagOf(parsed);
    if (tag && !parsed.tag?.startsWith(STANDARD_PREFIX))
      this.reportUnbuildable({ kind: 'syntax', message: `Flux does not know the tag ${parsed.tag}.` }, parsed);
    // An alias inside its own anchor would make the tree endless.
    if (parsed.anchor) this.anchors.set(parsed.anchor, unknownAt(this.spanOf(parsed)));
    let node: Node;
    if (parsed.kind === 'scalar') node = this.scalar(parsed, inBrackets);
    else if (tag && tag !== (parsed.kind === 'map' ? 'map' : 'seq')) {
      this.reportUnbuildable(tagFault(tag, parsed.text), parsed);
      node = { ...unknownAt(this.spanOf(parsed)), tag };
    } else {
      const blocks = [{ offset: this.offset, contents: parsed }];
      const flow = inBrackets || parsed.delimited;
      node = parsed.kind === 'map' ? this.mapping(blocks, flow) : this.sequence(blocks, flow);
    }
    if (parsed.anchor) this.anchors.set(parsed.anchor, node);
    return node;
  }

  private report(fault: Omit<TextFault, 'range'> | undefined, parsed: Parsed): void {
    if (!fault) return;
    const { file, start, end } = this.spanOf(parsed);
    this.faults.push({ ...fault, span: file.span(start, Math.min(end, file.lineEnd(start))) });
  }

  private reportUnbuildable(fault: Omit<TextFault, 'range'> | undefined, parsed: Parsed): void {
    this.report(fault, parsed);
    if (fault) this.buildFaults.set(this.faults.at(-1) as SyntaxFault, this.faults.length - 1);
  }

  /** Newer SnakeYAML never builds a value that a repeated key replaces. */
  private excuse(replaced: Entry): void {
    for (const [fault, index] of this.buildFaults) {
      if (!covers(replaced.span, fault.span)) continue;
      this.faults[index] = { ...fault, kind: 'old-parser' };
      this.buildFaults.delete(fault);
    }
  }

  private aliased(anchor: string, span: Span): Node {
    const node = this.anchors.get(anchor);
    if (node?.kind === 'map' || node?.kind === 'list') this.collectionAliases.push(span);
    if (!node && !this.gaps.some((gap) => textOf(gap).includes(`&${anchor}`))) {
      this.faults.push({ kind: 'syntax', span, message: `No anchor &${anchor} is defined above this alias.` });
    }
    return node ?? unknownAt(span);
  }

  private scalar(parsed: Parsed, inBrackets: boolean): Scalar | Unknown {
    const start = this.offset + parsed.start;
    const end = this.offset + parsed.end;
    const quoted = parsed.delimited;
    const tag = tagOf(parsed);
    if (parsed.fault) this.report(parsed.fault, parsed);
    let { text } = parsed;
    let span = this.spanOf(parsed);
    let home: Span | undefined = span;
    let placeholders: Scalar['placeholders'] = [];

    const replacements = this.source.replacementsIn(start, end);
    if (replacements[0]) {
      placeholders = this.placeholdersIn(replacements, inBrackets && !quoted ? 'bare-in-brackets' : 'value');
      if (start === end) span = replacements[0].original;
      if (replacements.some(({ placeholder }) => placeholder?.outcome !== 'filled' && placeholder?.outcome !== 'left')) {
        return { kind: 'unknown', span, placeholders, tag };
      }
      for (const { outcome, span } of placeholders)
        if (outcome === 'left') text = text.replace(standIn(textOf(span)), () => textOf(span));
      home = replacements.length === 1 ? homeInProperties(replacements[0], start, end, quoted) : undefined;
    }
    // These end a line, as the outline has it, but SnakeYAML also keeps them in the text.
    if (LINE_SEPARATOR.test(this.source.text.slice(start, end))) return { kind: 'unknown', span, placeholders, tag };
    let resolved: ScalarValue | undefined;
    if (tag) resolved = resolveTagged(text, tag);
    else resolved = quoted && !parsed.tag ? { type: 'string', value: text } : resolvePlain(text, this.isOldParser);
    if (!resolved) {
      if (tag) this.reportUnbuildable(tagFault(tag, text), parsed);
      return { kind: 'unknown', span, placeholders, tag };
    }
    const { type, value } = resolved;
    return { kind: 'scalar', span, text, quoted, type, value, placeholders, home };
  }

  private mapping(blocks: readonly Block[], flow: boolean): Mapping {
    const written: Entry[] = [];
    const entries = new Map<string, Entry>();
    let partial = false;
    for (const { offset, contents, inner } of blocks)
      for (let index = 0; index < contents.items.length; index += 2) {
        const parsedKey = contents.items[index] as Parsed;
        const parsedValue = contents.items[index + 1];
        this.offset = offset;
        const key = this.node(parsedKey, flow);
        const { start } = this.writtenSpan(parsedKey, key);
        const value = (inner && this.joined(inner)) ?? (parsedValue ? this.node(parsedValue, flow) : nothingAfter(key));
        const { end } = this.writtenSpan(parsedValue, value);
        const span = this.source.file.span(start, Math.max(end, key.span.end));
        const entry: Entry =
          key.kind === 'scalar' ? { name: key.text, key, value, span } : { name: textOf(key.span), key: asKey(key), value, span };
        const replaced = this.buildFaults.size > 0 && entries.get(entry.name);
        if (replaced && replaced.span.start >= (written[0] ?? entry).span.start) this.excuse(replaced);
        written.push(entry);
        if (key.kind !== 'scalar') partial = true;
        else if (key.text !== '<<' || key.quoted || parsedKey.tag) entries.set(key.text, entry);
        else partial = !this.merge(entries, value) || partial;
      }
    const { span, style } = this.layout(blocks, flow, written.at(-1)?.span);
    return { kind: 'map', entries, written, partial, span, style };
  }

  /** Adds what `<<` brings in, and says whether all of it is known. */
  private merge(entries: Map<string, Entry>, merged: Node): boolean {
    let complete = true;
    for (const map of merged.kind === 'list' ? itemsOf(merged) : [merged]) {
      this.mergedKeys += asMap(map)?.entries.size ?? 0;
      if (this.mergedKeys > MAX_MERGED_KEYS) throw new PastLimit(`<< merges more than ${figure(MAX_MERGED_KEYS)} keys`);
      if (map.kind === 'map') for (const [name, entry] of map.entries) if (!entries.has(name)) entries.set(name, entry);
      if (map.kind === 'scalar' || map.kind === 'list')
        this.faults.push({ kind: 'syntax', span: map.span, message: '<< can merge only maps.' });
      complete &&= map.kind === 'map' && !map.partial;
    }
    return complete;
  }

  private sequence(blocks: readonly Block[], flow: boolean): Sequence {
    const items: Node[] = [];
    let last: Span | undefined;
    for (const { offset, contents } of blocks)
      for (const parsed of contents.items as readonly Parsed[]) {
        this.offset = offset;
        const item = this.node(parsed, flow);
        items.push(item);
        last = this.writtenSpan(parsed, item);
      }
    const { span, style } = this.layout(blocks, flow, last);
    return { kind: 'list', items, partial: false, span, style };
  }

  private layout(blocks: readonly Block[], flow: boolean, last: Span | undefined): Pick<Mapping, 'span' | 'style'> {
    const { offset, contents } = blocks[0] as Block;
    const start = offset + contents.start;
    const span = this.source.spanOf(start, offset + contents.end);
    const opening = flow ? this.source.replacementsIn(start, start + 1) : [];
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

  /** An alias stands in one place, and its node in another. */
  private writtenSpan(parsed: Parsed | undefined, node: Node): Span {
    return parsed?.kind === 'alias' ? this.spanOf(parsed) : node.span;
  }

  private spanOf(parsed: Parsed): Span {
    const start = this.offset + parsed.start;
    let end = this.offset + parsed.end;
    // A block scalar's range ends after its last line break.
    while (end > start && this.source.text.charCodeAt(end - 1) <= SPACE) end--;
    return this.source.spanOf(start, end);
  }
}

/** `set` for `!!set`. A lone `!` only makes quoted text convert as plain text does. */
function tagOf({ tag }: Parsed): string | undefined {
  return tag === '!' ? undefined : tag?.replace(STANDARD_PREFIX, '');
}

/** SnakeYAML replaces the tag of the whole file with Flux's own. One that names a class stays, since SnakeYAML 2 refuses it. */
function asRoot(block: Block): Block {
  const { contents } = block;
  const tag = tagOf(contents);
  if (!tag || contents.kind !== 'map' || (contents.tag?.startsWith(STANDARD_PREFIX) && !isStandardTag(tag))) return block;
  return { ...block, contents: { ...contents, tag: undefined } };
}

function asKey(node: Mapping | Sequence | Unknown): Unknown {
  return { ...unknownAt(node.span), tag: node.kind === 'unknown' ? node.tag : node.kind === 'map' ? 'map' : 'seq' };
}

function nothingAfter({ span: { file, end } }: Node): Scalar {
  return {
    kind: 'scalar',
    span: file.span(end),
    text: '',
    quoted: false,
    type: 'null',
    value: null,
    placeholders: [],
    home: undefined,
  };
}
