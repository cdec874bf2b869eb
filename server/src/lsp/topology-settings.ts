import type { ClusterSettings } from '../host/settings';
import type { MeasuredTopic } from '../model/measurements';
import type { Analysis } from '../sources/analysis';
import { SETTINGS_FILE } from '../sources/detect';
import { pathInSettings, recordFacts } from '../sources/record';
import { applyEdits, type Edit } from '../syntax/edits';
import { applyAndSave } from './settings-edits';
import type { Session } from './session';

/** The baseline's path is absolute. */
type Changes = Pick<ClusterSettings, 'url' | 'topology' | 'brokers' | 'baseline'>;

/** Saves cluster settings for one topology under the active profile, and for no other. What already holds is not repeated. */
export async function saveForTopology(
  { file, context }: Analysis,
  session: Session,
  changes: Changes,
  topics: readonly MeasuredTopic[] = [],
): Promise<void> {
  const workspace = session.workspace();
  const before = workspace.clusterOf(file.path);
  const changed = (Object.keys(changes) as (keyof Changes)[]).flatMap((key) => {
    const value = changes[key];
    return value === undefined || value === before[key] ? [] : [[key, value] as const];
  });
  const facts = [
    ...changed.map(([key, value]) => [['cluster', key], key === 'baseline' ? pathInSettings(value, context) : value] as const),
    ...topics.map(({ topic, partitions }) => [['partitions', topic], partitions] as const),
  ];
  const editsUnder = (pattern: string): Edit[] => {
    const edits = recordFacts(
      context,
      facts.map(([path, value]) => [['topologies', pattern, ...path], value]),
    );
    if (!edits) throw new Error(`${SETTINGS_FILE} cannot be changed until its errors are fixed.`);
    return edits;
  };
  const takeEffect = (edits: readonly Edit[]): boolean => {
    const settings = context.settings.file;
    const after = workspace.withFiles([settings.withText(applyEdits(settings.text, edits))]).clusterOf(file.path);
    return changed.every(([key, value]) => after[key] === value);
  };
  // A later pattern beats the file's own entry. Another spelling of the name makes a new entry, which comes last.
  const name = pathInSettings(file.path, context);
  const edits = [name, `./${name}`].map(editsUnder).find(takeEffect);
  if (!edits)
    throw new Error(`A later pattern under "topologies" in ${SETTINGS_FILE} sets the cluster of ${name}. Change it there.`);
  await applyAndSave(edits, session);
}
