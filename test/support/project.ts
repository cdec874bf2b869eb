import { join, relative, resolve, sep } from 'node:path';
import { Disk } from '../../server/src/host/disk';
import { Workspace } from '../../server/src/host/workspace';
import { analysesOf } from '../../server/src/project/analyses';
import { edited } from '../../server/src/syntax/edits';
import { answered, offeredFixes } from '../../server/src/lint/offer';
import { distinct } from '../../server/src/lint/distinct';
import { findingsFor } from '../../server/src/lint/run';
import { cached } from '../../server/src/syntax/memo';
import { SourceFile } from '../../server/src/syntax/source';

/** No such folder exists: every file of a test project is a buffer. */
export const ROOT = resolve('/storm-flux-test');

/** As in an editor, the texts that come under one name share the blocks that they have in common. */
const lineageOf = cached((name: string) => ({ name }));

/** A project of files given as text. The first is the one that is checked, unless another is named. */
export function project(files: Record<string, string>, main = Object.keys(files)[0], options = {}) {
  const buffers = new Map(
    Object.entries(files).map(([name, text]) => [
      join(ROOT, name),
      new SourceFile(join(ROOT, name), text, true, 'utf8', lineageOf(name)),
    ]),
  );
  const workspace = new Workspace({ disk: new Disk(), folders: [ROOT], buffers, ...options });
  const path = join(ROOT, main);
  const analyses = analysesOf(path, workspace);
  const findings = distinct(findingsFor(path, analyses));
  /** The project after some edits. */
  const after = (edits) =>
    project({ ...files, ...Object.fromEntries(edited(edits).map((file) => [nameOf(file), file.text])) }, main, options);
  return { files, workspace, path, analyses, findings, after };
}

export const nameOf = (file) => relative(ROOT, file.path).replaceAll(sep, '/');

/** "topology.yaml:3 warning duplicate-key" for each finding above a hint. */
export function summary({ findings }) {
  return findings
    .filter(({ severity }) => severity !== 'hint')
    .map(({ at, severity, rule }) => `${nameOf(at.file)}:${at.file.positionAt(at.start).line + 1} ${severity} ${rule}`);
}

/** The fixes of a finding, with any question answered. */
export function offers(finding, answer: number) {
  return offeredFixes(finding).flatMap((fix) => ('prompt' in fix ? (answered(finding, fix, answer) ?? []) : fix));
}

/** Applies the fix whose title matches. */
export function fixed(before, title: RegExp, answer = 1) {
  const fixes = before.findings.flatMap((finding) => offers(finding, answer));
  const fix = fixes.find((candidate) => title.test(candidate.title));
  if (!fix) throw new Error(`No fix matches ${title} among: ${fixes.map((candidate) => candidate.title).join('; ')}`);
  return before.after(fix.edits);
}

/** A project in which `$0` marks the cursor, and the file that holds it is checked. */
export function atCursor(files: Record<string, string>) {
  const main = Object.keys(files).find((name) => files[name].includes('$0'));
  return { ...project({ ...files, [main]: files[main].replace('$0', '') }, main), offset: files[main].indexOf('$0') };
}
