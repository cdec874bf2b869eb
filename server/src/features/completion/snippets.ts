import type { PathStep } from '../../schema/schemas';
import { asMap } from '../../syntax/nodes';
import { textOf } from '../../syntax/source';
import { parts, templates } from '../templates';
import type { Completion, Place } from './place';

/** Whole topologies in an empty file, and ready-made items at the start of a list item. */
export function snippetsAt({ analysis, parents, word, startsLine, inQuotes, nodeAt }: Place): Completion[] {
  if (!analysis.flux || !startsLine || inQuotes) return [];
  const version = analysis.context.facts.stormVersion;
  const isEmpty = (path: readonly PathStep[]): boolean => asMap(nodeAt(path))?.written.length === 1;
  if (parents.length === 0) {
    return isEmpty([])
      ? templates(version).map(({ title, text }) => ({ label: `New topology: ${title}`, kind: 'snippet', snippet: text }))
      : [];
  }
  const hasDash = textOf(word.file.span(word.file.lineStart(word.start), word.start)).includes('-');
  if (parents.length !== (hasDash ? 2 : 1) || !isEmpty(parents)) return [];
  return Object.values(parts(version))
    .filter(({ section }) => section === parents[0])
    .map(({ title, text }) => ({ label: title, kind: 'snippet', snippet: hasDash ? text.slice('- '.length) : text }));
}
