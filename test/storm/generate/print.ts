import { isMapping, type Mapping, Raw } from './draft';
import type { Random } from './random';

const remarks = ['tuned under load', 'see the runbook: section 2', "don't change", 'größer als nötig', '- id: old'];
const isCollection = (value: unknown) => Array.isArray(value) || isMapping(value);
const isSafePlain = (text: string) => /^[A-Za-z_][\w.$/-]*$/.test(text) && !/^(yes|no|on|off|true|false|null)$/i.test(text);

function countPlaceholders(value: unknown): number {
  if (value instanceof Raw) return value.text.split('${').length - 1;
  return isCollection(value) ? Object.values(value as Mapping).reduce((sum, item) => sum + countPlaceholders(item), 0) : 0;
}

/** Prints a document in a random mix of styles. A collection that occurs twice gets an anchor and aliases. */
export function printYaml(document: Mapping, random: Random) {
  const step = random.pick([2, 2, 2, 3, 4]);
  const flowRate = random.pick([0, 0.15, 0.5]);
  const quoteRate = random.pick([0, 0.3, 1]);
  const commentRate = random.pick([0, 0.04, 0.15]);
  const listIndent = random.pick([0, step]);

  const uses = new Map<unknown, number>();
  (function count(value: unknown) {
    if (!isCollection(value)) return;
    uses.set(value, (uses.get(value) ?? 0) + 1);
    if (uses.get(value) === 1) Object.values(value as Mapping).forEach(count);
  })(document);
  const anchors = new Map<unknown, string>();

  function anchorFor(value: unknown) {
    if ((uses.get(value) ?? 0) < 2) return '';
    anchors.set(value, `shared${anchors.size + 1}`);
    return `&${anchors.get(value)} `;
  }

  function scalar(value: unknown) {
    if (value instanceof Raw) return value.text;
    if (value === null || value === undefined) return random.pick(['null', '~']);
    if (typeof value !== 'string') return String(value);
    if (isSafePlain(value) && !random.chance(quoteRate)) return value;
    return /^[ -~]*$/.test(value) && random.chance(0.3) ? `'${value.replaceAll("'", "''")}'` : JSON.stringify(value);
  }

  const keyText = (key: string) => key.replaceAll('\0', '');
  const comment = () => (random.chance(commentRate) ? ` # ${random.pick(remarks)}` : '');

  function flow(value: unknown): string {
    // SnakeYAML 1.11 would take a closing bracket for a part of the alias.
    if (anchors.has(value)) return `*${anchors.get(value)} `;
    if (!isCollection(value)) return scalar(value);
    const anchor = anchorFor(value);
    if (Array.isArray(value)) return `${anchor}[${value.map(flow).join(', ')}]`;
    const entries = Object.entries(value as Mapping).map(([key, item]) => `${keyText(key)}: ${flow(item)}`);
    return `${anchor}{${entries.join(', ')}}`;
  }

  /** From Storm 2.2, a line may hold one placeholder and no brace after it. */
  function prefersFlow(value: Mapping) {
    const placeholders = countPlaceholders(value);
    const fitsOneLine = placeholders === 0 || (placeholders === 1 && Array.isArray(value) && !value.some(isCollection));
    return Object.keys(value).length === 0 || (fitsOneLine && random.chance(flowRate));
  }

  /** The lines for a value that follows `lead`, which is a key or a dash. */
  function entry(lead: string, value: unknown, indent: number): string[] {
    const start = ' '.repeat(indent) + lead;
    if (value === null && random.chance(0.6)) return [start];
    if (!isCollection(value) || anchors.has(value) || prefersFlow(value as Mapping)) {
      return [`${start} ${flow(value)}`.trimEnd() + comment()];
    }
    const anchor = anchorFor(value);
    if (lead === '-' && !anchor && isMapping(value)) {
      const [first, ...rest] = block(value, indent + 2);
      return [`${start} ${first.trimStart()}`, ...rest];
    }
    const deeper = Array.isArray(value) && lead !== '-' ? listIndent : step;
    return [`${start} ${anchor}`.trimEnd() + comment(), ...block(value as Mapping, indent + deeper)];
  }

  function block(collection: Mapping, indent: number) {
    return Object.entries(collection).flatMap(([key, value]) => [
      ...entry(Array.isArray(collection) ? '-' : `${keyText(key)}:`, value, indent),
      ...(random.chance(commentRate) ? [random.pick(['', `# ${random.pick(remarks)}`])] : []),
    ]);
  }

  const body = Object.keys(document).length > 0 ? block(document, 0) : ['{}'];
  return [...random.some(['# Order processing', '---'], 0.25), ...body, ''].join('\n');
}
