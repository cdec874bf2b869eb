import { parseBlock, type ParsedBlock } from './yaml-block';
import type { Parsed } from './yaml-parsed';

/** Most items of a list differ only in their words, which YAML's structure does not depend on. One parse serves them all. */

interface Model {
  readonly block: ParsedBlock;
  readonly text: string;
  /** Found when a second block has the shape: `null` if the model cannot stand for others. */
  wordEnds?: readonly number[] | null;
}

const WORDS = /\w(?:[\w.$/ -]*\w)?/g;

/** Past 1,024 characters a key is an error, so there the length of a word does matter. */
const MAX_LENGTH = 1000;
const MAX_MODELS = 500;

const models = new Map<string, Model>();

export function parseByShape(text: string): ParsedBlock {
  if (text.length > MAX_LENGTH) return parseBlock(text);
  const shape = text.replace(WORDS, 'w');
  const model = models.get(shape);
  if (!model) {
    const block = parseBlock(text);
    if (models.size === MAX_MODELS) models.clear();
    models.set(shape, { block, text });
    return block;
  }
  const { contents, faults } = model.block;
  if (model.wordEnds === undefined)
    model.wordEnds = contents && faults.length === 0 && isAsWritten(contents, model.text) ? wordEndsIn(model.text) : null;
  if (!contents || !model.wordEnds) return parseBlock(text);
  return {
    contents: reworded(contents, text, offsetMap(model.wordEnds, wordEndsIn(text))),
    failed: false,
    faults,
    open: undefined,
  };
}

/** It has no anchor or tag, and no scalar that is escaped or folded. */
function isAsWritten({ kind, anchor, tag, items, start, end, delimited, text }: Parsed, block: string): boolean {
  if (kind === 'alias' || anchor !== undefined || tag !== undefined) return false;
  if (kind !== 'scalar') return items.every((item) => !item || isAsWritten(item, block));
  return delimited
    ? /["']/.test(block.charAt(start)) && text === block.slice(start + 1, end - 1)
    : text === block.slice(start, end);
}

function reworded(model: Parsed, block: string, moved: (offset: number) => number): Parsed {
  const { kind, delimited, anchor, tag, fault } = model;
  const start = moved(model.start);
  const items = kind === 'scalar' ? model.items : model.items.map((item) => item && reworded(item, block, moved));
  const end = moved(model.end);
  const text = kind !== 'scalar' ? '' : delimited ? block.slice(start + 1, end - 1) : block.slice(start, end);
  return { kind, start, end, text, delimited, items, anchor, tag, fault };
}

function wordEndsIn(text: string): number[] {
  const ends = [0];
  while (WORDS.test(text)) ends.push(WORDS.lastIndex);
  return ends;
}

/** A node never starts or ends inside a word, so it moves as far as the last word before it does. */
function offsetMap(from: readonly number[], to: readonly number[]): (offset: number) => number {
  let word = 0;
  return (offset) => {
    while (word + 1 < from.length && (from[word + 1] as number) <= offset) word++;
    while ((from[word] as number) > offset) word--;
    return offset + (to[word] as number) - (from[word] as number);
  };
}
