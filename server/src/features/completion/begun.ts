import { extname } from 'node:path';
import { schemas } from '../../schema/schemas';
import { YAML_NAME } from '../../sources/detect';
import type { SourceFile } from '../../syntax/source';

const MAX_LENGTH = 10_000;

const FIRST_ITEM = /^(?:(?:components|bolts):\s+- +id|includes:\s+- +(?:file|resource)|streams:\s+- +from):/m;

/**
 * Whether a file that is too short to be recognised is completed as a topology. It may as well become somebody else's
 * YAML, so without a sign of Flux the user has to ask.
 */
export function isBegunTopology(file: SourceFile, offset: number, isAskedFor: boolean): boolean {
  if (file.text.length > MAX_LENGTH || (!YAML_NAME.test(file.name) && extname(file.name) !== '')) return false;
  const cursorLine = file.lineStart(offset);
  const rest = file.text.slice(cursorLine).replace(/^[\w.]+[ \t]*$/my, '');
  const text = (file.text.slice(0, cursorLine) + rest).replace(/#.*|^---/gm, '');
  const topLevel = text.match(/^[^\s-].*/gm) ?? [];
  const keys = Object.keys(schemas.flux.properties ?? {});
  const startsAsMap = /^(?:[ \t]*\r?\n)*(?:\w|[ \t]*$)/.test(text);
  if (!startsAsMap || !topLevel.every((line) => keys.includes(/^(\w+):/.exec(line)?.[1] ?? ''))) return false;
  // We offer nothing for a name, and so keep the editor from putting a word of another file in its place.
  const isInName = file.text.startsWith('name:', cursorLine);
  return isAskedFor || isInName || /\.flux$/i.test(file.name) || FIRST_ITEM.test(text);
}
