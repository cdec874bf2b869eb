import type { Document } from '../model/document';
import { simpleName } from '../model/objects';
import { asMap, child, headOf, mapsIn, type Mapping, type Node } from '../syntax/nodes';
import { covers, textOf, type Span } from '../syntax/source';
import { innerSpan } from './symbols';

export interface OutlineItem {
  readonly name: string;
  readonly detail?: string;
  readonly kind: 'section' | 'setting' | 'include' | 'component' | 'vertex' | 'stream';
  readonly span: Span;
  readonly nameSpan: Span;
  readonly children: readonly OutlineItem[];
}

export function outlineOf({ map }: Document): OutlineItem[] {
  return (map?.written ?? []).map(({ name, key, value, span }) => {
    const settings = name === 'config' ? (asMap(value)?.written ?? []) : [];
    const children = [
      ...settings.map((entry): OutlineItem => ({
        name: entry.name || '""',
        kind: 'setting',
        span: entry.span,
        nameSpan: entry.span,
        children: [],
      })),
      ...mapsIn(value).map((item) => itemOf(name, item)),
    ];
    // What an alias stands for is written elsewhere.
    return {
      name: name || '""',
      detail: name === 'name' ? label(value) : undefined,
      kind: 'section',
      span,
      nameSpan: covers(span, key.span) ? key.span : span,
      children: children.filter((item) => covers(span, item.span)),
    };
  });
}

/** As written, so that no property's value shows. */
function label(node: Node | undefined): string {
  return (node && textOf(node.kind === 'scalar' ? innerSpan(node) : headOf(node)).trim()) || '?';
}

function itemOf(section: string, item: Mapping): OutlineItem {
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
