import { simpleName } from '../../model/classes';
import { secretFlowOf } from '../../secrets/flow';
import type { Document } from '../../sources/document';
import { asMap, child, headOf, mapsIn, type Entry, type Mapping, type Node } from '../../syntax/nodes';
import { holdsSecret } from '../../syntax/secret-shapes';
import { MASK } from '../../syntax/secrets';
import { covers, textOf, type Span } from '../../syntax/source';
import { innerSpan } from './ids';

export interface OutlineItem {
  readonly name: string;
  readonly detail?: string;
  readonly kind: 'section' | 'setting' | 'include' | 'component' | 'vertex' | 'stream';
  readonly span: Span;
  readonly nameSpan: Span;
  readonly children: readonly OutlineItem[];
}

type Labeller = (node: Node | undefined) => string;

export function outlineOf(document: Document): OutlineItem[] {
  const { named } = secretFlowOf([document]);
  // As written, so that no property's value shows.
  const label: Labeller = (node) => {
    const text = node && textOf(node.kind === 'scalar' ? innerSpan(node) : headOf(node)).trim();
    return text ? (holdsSecret(text) || (named.has(node) && !/^\$\{[^{}:]*\}$/.test(text)) ? MASK : text) : '?';
  };
  const keyLabel = ({ name, key }: Entry): string => (name ? label(key) : '""');
  return (document.map?.written ?? []).map((section) => {
    const { name, key, value, span } = section;
    const settings = name === 'config' ? (asMap(value)?.written ?? []) : [];
    const children = [
      ...settings.map((entry): OutlineItem => ({
        name: keyLabel(entry),
        kind: 'setting',
        span: entry.span,
        nameSpan: entry.span,
        children: [],
      })),
      ...mapsIn(value).map((item) => itemOf(name, item, label)),
    ];
    // What an alias stands for is written elsewhere.
    return {
      name: keyLabel(section),
      detail: name === 'name' ? label(value) : undefined,
      kind: 'section',
      span,
      nameSpan: covers(span, key.span) ? key.span : span,
      children: children.filter((item) => covers(span, item.span)),
    };
  });
}

function itemOf(section: string, item: Mapping, label: Labeller): OutlineItem {
  const named = child(item, section === 'includes' ? 'file' : 'id');
  const common = { span: item.span, nameSpan: named && covers(item.span, named.span) ? named.span : headOf(item), children: [] };
  if (section === 'streams') {
    const grouping = child(item, 'grouping');
    const detail = ['type', 'streamId'].flatMap((key) => (child(grouping, key) ? label(child(grouping, key)) : [])).join(' ');
    return { ...common, kind: 'stream', name: `${label(child(item, 'from'))} → ${label(child(item, 'to'))}`, detail };
  }
  if (section === 'includes') return { ...common, kind: 'include', name: label(named) };
  return {
    ...common,
    kind: section === 'spouts' || section === 'bolts' ? 'vertex' : 'component',
    name: label(named),
    detail: simpleName({ className: label(child(item, 'className')) }),
  };
}
