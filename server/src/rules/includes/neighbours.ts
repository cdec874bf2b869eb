import { basename } from 'node:path';
import { filesNear } from '../../model/project';
import type { Analysis } from '../../sources/analysis';
import { isIncludable, YAML_NAME } from '../../sources/detect';
import { memoized } from '../../syntax/memo';

const pathsByName = memoized(({ file, project }: Analysis) =>
  Map.groupBy(filesNear(file.path, YAML_NAME, project), (path) => basename(path)),
);

export function namesOfNeighbours(analysis: Analysis): string[] {
  return [...pathsByName(analysis).keys()];
}

/** The project's files of a name that Flux could include, and that the topology does not read yet. */
export function includablesNamed(name: string, analysis: Analysis): string[] {
  return (pathsByName(analysis).get(name) ?? []).filter((path) => {
    const file = analysis.project.read(path);
    return file && isIncludable(file) && !analysis.documents.some((document) => document.file === file);
  });
}
