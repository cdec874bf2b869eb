import type { Properties, Property } from './properties';
import { lastIndexAtOrBefore, textOf, type SourceFile, type Span } from './source';

export interface Substitutions {
  readonly properties: Properties | undefined;
  /** Present when Flux runs with --env-filter in an environment that we can see. */
  readonly environment: Readonly<Record<string, string | undefined>> | undefined;
  /** `whole-text` is Flux to 2.1, `per-line` is 2.2 and later, and `either` allows what one of them does. */
  readonly dialect: 'whole-text' | 'per-line' | 'either';
  /** Flux gets no properties or variables besides these. */
  readonly areAll?: boolean;
}

export interface Placeholder {
  readonly span: Span;
  /** What stands between the braces. */
  readonly name: string;
  /** `left` stays in the text as written; `crashes` makes Flux throw; `unknown` depends on what we cannot see. */
  readonly outcome: 'filled' | 'left' | 'crashes' | 'unknown';
  readonly value?: string;
  readonly property?: Property;
  /** Flux 2.2 and later pass over it, because they fill only the last name on a line. */
  readonly shadowed: boolean;
  /** Set by the YAML reader. Unquoted inside brackets, an unfilled placeholder is a syntax error. */
  position: 'comment' | 'value' | 'bare-in-brackets';
}

/** A stretch of the substituted text that differs from the file. A build template has no placeholder. */
export interface Replacement {
  readonly start: number;
  readonly end: number;
  readonly original: Span;
  readonly placeholder: Placeholder | undefined;
}

const PLACEHOLDER = /\$\{([^{}\r\n]{1,500})\}/;
const TEMPLATE = /\{\{.{0,500}?\}\}|\{%.{0,500}?%\}|<%.{0,500}?%>|@[A-Za-z_][\w.-]{0,200}@/;
const PLACEHOLDER_OR_TEMPLATE = new RegExp(`${PLACEHOLDER.source}|${TEMPLATE.source}`, 'g');
const LIST_ITEM = /^(.+)\[(\d+)\]$/;

/** The text that Flux hands to SnakeYAML, with the way back to the file as written. */
export class SubstitutedText {
  readonly text: string;
  readonly replacements: Replacement[] = [];
  /** Lines that hold only a template or an unknown placeholder, and so could stand for any YAML. */
  readonly blankedLines: [start: number, end: number][] = [];

  constructor(
    readonly file: SourceFile,
    substitutions?: Substitutions,
  ) {
    // Flux reads YAML as UTF-8, and so loses the other bytes.
    const text = file.encoding === 'latin1' ? file.text.replace(/[\x80-\xff]/g, '\uFFFD') : file.text;
    this.text = substitutions ? this.substitute(text, substitutions) : text;
  }

  spanOf(start: number, end: number): Span {
    if (this.replacements.length === 0) return this.file.span(start, end);
    const from = this.originalOffset(start, start, 'start');
    return this.file.span(from, start === end ? from : this.originalOffset(end, end - 1, 'end'));
  }

  replacementsIn(start: number, end: number): readonly Replacement[] {
    const found: Replacement[] = [];
    for (let index = this.indexAt(end); index >= 0; index--) {
      const replacement = this.replacements[index] as Replacement;
      if (replacement.end < start) break;
      if (replacement.start === replacement.end || (replacement.start < end && replacement.end > start)) found.push(replacement);
    }
    return found.reverse();
  }

  /** The last replacement that starts at or before an offset. */
  private indexAt(offset: number): number {
    return lastIndexAtOrBefore(this.replacements, offset, ({ start }) => start);
  }

  private originalOffset(offset: number, character: number, side: 'start' | 'end'): number {
    const index = this.indexAt(character);
    if (index < 0) return offset;
    const last = this.replacements[index] as Replacement;
    return character < last.end ? last.original[side] : last.original.end + offset - last.end;
  }

  private substitute(whole: string, substitutions: Substitutions): string {
    let shift = 0;
    return whole.replace(PLACEHOLDER_OR_TEMPLATE, (written, name: string | undefined, at: number) => {
      const original = this.file.span(at, at + written.length);
      const placeholder = name === undefined ? undefined : resolve(original, name, substitutions);
      const start = at + shift;
      const blanked = (placeholder?.outcome ?? 'unknown') === 'unknown' && standsAlone(original);
      const text = blanked ? ' '.repeat(written.length) : (placeholder?.value ?? standIn(written));
      if (blanked) this.blankedLines.push([start, start + text.length]);
      if (blanked && placeholder) placeholder.position = 'value';
      this.replacements.push({ start, end: start + text.length, original, placeholder });
      shift += text.length - written.length;
      return text;
    });
  }
}

/** A word that YAML accepts anywhere, in place of text that it would not. */
export function standIn(written: string): string {
  return written.replace(/[^\w.]/g, '_');
}

/** The property that a placeholder reads: `hosts` for `${hosts[0]}`. */
export function propertyNameOf(placeholder: Placeholder): string {
  return placeholder.property?.name ?? LIST_ITEM.exec(placeholder.name)?.[1] ?? placeholder.name;
}

export function readsEnvironment(placeholder: Placeholder): boolean {
  return placeholder.name.startsWith('ENV-') && !placeholder.property;
}

/** The properties that some files ask for. */
export function placeholderNamesIn(trees: readonly { readonly placeholders: readonly Placeholder[] }[]): Set<string> {
  const placeholders = trees.flatMap(({ placeholders }) => placeholders);
  return new Set(placeholders.filter((placeholder) => !readsEnvironment(placeholder)).map(propertyNameOf));
}

function standsAlone({ file, start, end }: Span): boolean {
  const before = file.text.slice(file.lineStart(start), start);
  return before.trim() === '' && /^\s*(?:$|#|\{%|\{\{)/.test(file.text.slice(end, file.lineEnd(end)));
}

function resolve(span: Span, name: string, substitutions: Substitutions): Placeholder {
  const rest = span.file.text.slice(span.start, span.file.lineEnd(span.end));
  const closing = rest.lastIndexOf('}');
  const lastOnLine = rest.slice(rest.lastIndexOf('${', closing), closing + 1);
  const shadowed = lastOnLine !== textOf(span);
  const found: Lookup =
    shadowed && substitutions.dialect === 'per-line'
      ? { outcome: substitutions.properties ? 'left' : withoutProperties(lastOnLine.slice('${'.length), substitutions) }
      : lookUp(name, substitutions);
  return { span, name, shadowed, position: 'comment', ...found };
}

type Lookup = Pick<Placeholder, 'outcome' | 'value' | 'property'>;

/** From 2.2, Flux throws when it has no properties to ask, and asks them for all but the variables of --env-filter. */
function withoutProperties(name: string, { areAll, environment, dialect }: Substitutions): Placeholder['outcome'] {
  if (!areAll) return 'unknown';
  return dialect === 'per-line' && !(environment && name.startsWith('ENV-')) ? 'crashes' : 'left';
}

function lookUp(name: string, substitutions: Substitutions): Lookup {
  const { properties, environment, dialect, areAll } = substitutions;
  const [, listName, index] = (dialect !== 'whole-text' && LIST_ITEM.exec(name)) || [];
  const property = properties?.byName.get(listName ?? name);
  if (!property && name.startsWith('ENV-')) {
    const value = environment?.[name.slice('ENV-'.length)];
    if (typeof value === 'string') return { outcome: 'filled', value };
    // A variable that is unset here may well be set where the topology is submitted.
    if (!areAll) return { outcome: 'unknown' };
  }
  if (!properties) return { outcome: withoutProperties(name, substitutions) };
  if (!property) return { outcome: listName && dialect === 'per-line' ? 'crashes' : 'left' };
  if (property.value.search(PLACEHOLDER_OR_TEMPLATE) >= 0) return { outcome: 'unknown', property };
  if (!listName) return { outcome: 'filled', value: property.value, property };

  // Flux drops the first and last character of the list, then of the item, taking them for brackets and quotes.
  const item = property.value.slice(1, -1).split(',')[Number(index)]?.trim() ?? '';
  return item.length < 2 ? { outcome: 'crashes', property } : { outcome: 'filled', value: item.slice(1, -1), property };
}

/** Where a scalar stands in the properties file, when one property supplies all of it. */
export function homeInProperties(replacement: Replacement, start: number, end: number, quoted: boolean): Span | undefined {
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
