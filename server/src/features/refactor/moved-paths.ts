import { dirname, isAbsolute, resolve } from 'node:path';
import { isWithin, pathFrom } from '../../model/paths';
import { pathsIn } from '../../sources/settings-paths';
import { setScalar, type Edit } from '../../syntax/edits';
import type { Tree } from '../../syntax/nodes';

/** The edits that keep the settings' paths on the same files, once these files or folders have moved. */
export function movedPathEdits(settings: Tree, moves: readonly { from: string; to: string }[]): Edit[] {
  const folder = dirname(settings.file.path);
  return pathsIn(settings).flatMap((node) => {
    const path = resolve(folder, node.text);
    const move = moves.find(({ from }) => isWithin(path, from));
    if (!move) return [];
    const moved = move.to + path.slice(move.from.length);
    return setScalar(node, isAbsolute(node.text) ? moved : pathFrom(folder, moved)) ?? [];
  });
}
