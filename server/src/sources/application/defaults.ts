import type { KeyEra, KeySet } from '../../model/catalogue';
import type { Check } from '../../model/checks';
import { memoized } from '../../syntax/memo';
import { asMap, child, descendants, type Entry, type Node } from '../../syntax/nodes';
import { isSecret } from '../../syntax/secrets';
import type { Span } from '../../syntax/source';
import type { Document } from '../document';
import { isNamedDefaults, type Layer } from '../flux/includes';

/** A key that has no default is often shown in a comment. */
const COMMENTED_KEY = /^([ \t]*#+[ \t]*)([a-z][\w-]*(?:\.[\w-]+)+):(?!\S)/gm;

/** A set for each include that others may override. Those that are named as defaults come first. */
export function keysOfDefaults(layers: readonly Layer[]): KeySet[] {
  const others = layers.filter((layer) => layer.include && layer.overrides === false);
  return [...new Set([...layers.filter(isNamedDefaults), ...others])].flatMap(({ document }) =>
    document ? keysIn(document) : [],
  );
}

const keysIn = memoized(({ file, map }: Document): KeySet => {
  const entries = [...(asMap(child(map, 'config'))?.entries.values() ?? [])].filter(({ key }) => key.placeholders.length === 0);
  const commented = Array.from(file.text.matchAll(COMMENTED_KEY), ({ index, 1: lead = '', 2: name = '' }) => ({
    name,
    at: file.span(index + lead.length, index + lead.length + name.length),
    era: { checks: [] },
  }));
  const found = [...commented, ...entries.map((entry) => ({ name: entry.name, at: entry.key.span, era: eraOf(entry) }))];
  return {
    owner: file.name,
    keys: Object.fromEntries(found.map(({ name, era }) => [name, [era]])),
    descriptions: Object.fromEntries(found.map(({ name, at }) => [name, commentAbove(at)])),
    learnt: { definitions: new Map(found.map(({ name, at }) => [name, at])), isRead: false },
  };
});

function eraOf({ name, value }: Entry): KeyEra {
  const nodes = [...descendants(value)];
  const isWritten = nodes.every((node) => node.kind !== 'unknown' && (node.kind !== 'scalar' || node.placeholders.length === 0));
  if (!isWritten) return { checks: [], hidesDefault: true };
  const items = value.kind === 'list' ? value.items : [value];
  const plain = items.flatMap((item) => (item.kind === 'scalar' && !isSecret(item, name) ? [item.value] : []));
  if (plain.length < items.length) return { checks: checksOf(value), hidesDefault: true };
  return { checks: checksOf(value), default: value.kind === 'list' ? plain : plain[0] };
}

/** We cannot see how the value is read, so whatever a tolerant reader would take passes. */
function checksOf(value: Node): Check[] {
  if (value.kind !== 'scalar') return [{ kind: value.kind }];
  if (value.type === 'null') return [];
  if (value.type === 'boolean') return [{ kind: 'boolean', converts: true }];
  return typeof value.value === 'number' ? [{ kind: 'number', converts: true }] : [{ kind: 'scalar' }];
}

/** The comment lines just above a key, up to any that is a setting put out of use. */
function commentAbove({ file, start }: Span): string {
  const lines: string[] = [];
  for (let end = file.lineStart(start); end > 0; end = file.lineStart(end - 1)) {
    const text = /^\s*#+(.*)/.exec(file.text.slice(file.lineStart(end - 1), end))?.[1]?.trim();
    if (text === undefined || /^(?:- |[a-z][\w.-]*:(?: +\S+| +["'[].*)?$)/.test(text)) break;
    lines.unshift(text);
  }
  return lines.join(' ').trim();
}
