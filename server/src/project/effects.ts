import type { Project } from '../model/project';
import { analyse, type Analysis } from '../sources/analysis';
import { SETTINGS_FILE } from '../sources/detect';
import { combine, edited, type Edit } from '../syntax/edits';
import { parseProperties } from '../syntax/properties';
import type { SourceFile } from '../syntax/source';
import { differencesBetween, type Difference, type Renaming } from './differences';
import type { Reader, Readers } from './readers';

/** What an edit does to one topology under one profile. */
export interface Effect {
  readonly reader: Reader;
  readonly after: Analysis;
  readonly differences: readonly Difference[];
}

/** Reads every topology and profile that some edits reach, before and after them. */
export function effectsOf(edits: readonly Edit[], readers: Readers, renamed?: Renaming): Effect[] {
  const originals = new Map(edits.map(({ file }) => [file.path, file]));
  const files = edited(edits);
  const reached = files.flatMap((file) => {
    if (file.name === SETTINGS_FILE) return [];
    return readers.isDocument(file)
      ? readers.ofFile(file.path)
      : readers.ofProperties(file.path, changedProperties(originals.get(file.path) ?? file, file));
  });
  return [...new Set(reached)].map((reader) => {
    const after = reread(reader.analysis, files);
    return { reader, after, differences: differencesBetween(reader.analysis, after, renamed) };
  });
}

/** A file that has several names through links is edited under one of them. Nothing when the edits conflict. */
export function joinEdits(edits: readonly Edit[], project: Project): Edit[] | undefined {
  const byRealPath = new Map(edits.toReversed().map(({ file }) => [project.realPath(file.path), file]));
  const joined = edits.map((edit) => ({ ...edit, file: byRealPath.get(project.realPath(edit.file.path)) ?? edit.file }));
  return joined.every(({ file }, index) => file.text === edits[index]?.file.text) ? combine(joined) : undefined;
}

function changedProperties(...revisions: [SourceFile, SourceFile]): string[] {
  const [before, after] = revisions.map((file) => parseProperties(file).byName);
  const names = new Set([...(before?.keys() ?? []), ...(after?.keys() ?? [])]);
  return [...names].filter((name) => before?.get(name)?.value !== after?.get(name)?.value);
}

/** The reader may know a changed file by another name. */
function reread({ file, kind, project, documents, context }: Analysis, files: readonly SourceFile[]): Analysis {
  const byRealPath = new Map(files.map((changed) => [project.realPath(changed.path), changed]));
  const twins = [...documents.map((document) => document.file), ...(context.filter ? [context.filter] : [])].flatMap((read) => {
    const changed = byRealPath.get(project.realPath(read.path));
    return changed && changed.path !== read.path ? read.withText(changed.text) : [];
  });
  const after = project.withFiles([...files, ...twins]);
  return analyse(after.read(file.path) ?? file, kind, after);
}
