import type { UiConnection } from '../cluster/http';
import type { PollTarget, TopologyPoller } from '../cluster/poller';
import { approvedBrokers, approvedUi, pollTargetOf, type Access } from '../host/access';
import { clusterClients } from '../host/on-demand';
import { ownerKey, ownerOf } from '../host/owners';
import { observeSnapshot } from '../host/snapshots';
import type { Analysis } from '../sources/analysis';
import type { Observation } from '../model/observation';
import { MAIN_NAME } from '../sources/detect';
import { Session } from './session';

/** Typing a topology's name must not start a poll for each letter. */
const SETTLE_MS = 300;

type Source = Pick<TopologyPoller, 'start' | 'stop' | 'observation'>;

const UNKNOWN_NAME = "The name is not known. Give it a value in the profile's properties, or choose the running topology.";

/** Keeps one poll going for each topology that has a visible file and an approved cluster. */
export class Monitor {
  access: Access = { uis: {}, brokers: {} };
  /** Absent for editors that do not say; every open file then counts. */
  visiblePaths: readonly string[] | undefined;

  /** By what they follow, so that two files of one topology share a poll. */
  private readonly sources = new Map<string, Source>();
  private sourceByOwner = new Map<string, Source>();
  private readonly snapshotByOwner = new Map<string, string>();
  private lastStates = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly session: Session) {
    session.observe = (path, profile) => this.observe(ownerKey(path, profile));
    session.onChange(() => this.reconsider());
  }

  /** Shows a snapshot for a topology in place of its cluster, or stops doing so. */
  useSnapshot(analysis: Analysis, snapshotPath: string | undefined): void {
    if (snapshotPath === undefined) this.snapshotByOwner.delete(ownerOf(analysis));
    else this.snapshotByOwner.set(ownerOf(analysis), snapshotPath);
    this.session.forgetAnalyses();
  }

  hasSnapshot(analysis: Analysis): boolean {
    return this.snapshotByOwner.has(ownerOf(analysis));
  }

  /** The UI that a topology is connected to. */
  uiOf(analysis: Analysis): UiConnection | undefined {
    return this.access.disconnected?.includes(ownerOf(analysis))
      ? undefined
      : approvedUi(this.session.workspace().clusterOf(analysis.file.path).url, this.access);
  }

  reconsider(): void {
    clearTimeout(this.timer);
    const hasAccess = Object.keys(this.access.uis).length > 0;
    if (hasAccess || this.sources.size > 0)
      this.timer = setTimeout(() => this.session.guarded(() => this.follow()), SETTLE_MS).unref();
  }

  private observe(owner: string): Observation | undefined {
    const snapshot = this.snapshotByOwner.get(owner);
    return snapshot === undefined
      ? this.sourceByOwner.get(owner)?.observation
      : observeSnapshot(snapshot, this.session.disk.read(snapshot));
  }

  private follow(): void {
    const { session } = this;
    const visible = new Set(this.visiblePaths ?? session.openPaths);
    const sourceByOwner = new Map<string, Source>();
    const active = new Set<Source>();
    // A graph or a properties file may be on show while its topology is not open.
    const paths = new Set([...session.openPaths, ...[...visible].filter((path) => MAIN_NAME.test(path))]);
    for (const analysis of [...paths].flatMap((path) => session.analysesOf(path))) {
      const source = this.hasSnapshot(analysis) ? undefined : this.sourceFor(analysis);
      if (!source) continue;
      sourceByOwner.set(ownerOf(analysis), source);
      if (analysis.documents.some(({ file }) => visible.has(file.path))) active.add(source);
    }
    const kept = new Set(sourceByOwner.values());
    for (const [key, source] of this.sources) {
      if (active.has(source)) source.start();
      else source.stop();
      if (!kept.has(source)) this.sources.delete(key);
    }
    const states = [...sourceByOwner].map(([owner, source]) => [owner, source.observation.state]).join();
    const isChanged =
      states !== this.lastStates || [...sourceByOwner].some(([owner, source]) => this.sourceByOwner.get(owner) !== source);
    this.sourceByOwner = sourceByOwner;
    if (isChanged) this.session.forgetAnalyses();
    this.lastStates = states;
  }

  private sourceFor(analysis: Analysis): Source | undefined {
    const settings = this.session.workspace().clusterOf(analysis.file.path);
    const ui = this.uiOf(analysis);
    const [topology, another] = analysis.topologies;
    if (!ui || !topology || another) return undefined;
    const target = pollTargetOf(topology, settings, ui, approvedBrokers(settings.brokers, this.access));
    const key = JSON.stringify(target ?? ui);
    if (!this.sources.has(key)) this.sources.set(key, target ? this.pollerOf(target) : unreadable(ui, UNKNOWN_NAME));
    return this.sources.get(key);
  }

  private pollerOf(target: PollTarget): Source {
    const options = { onChange: () => this.session.forgetAnalyses(), intervalMs: this.session.options.pollIntervalMs };
    try {
      return new (clusterClients().TopologyPoller)(target, options);
    } catch (error) {
      return unreadable(target.ui, (error as Error).message);
    }
  }
}

/** Stands in for a poll that cannot begin, and says why. */
function unreadable({ url }: UiConnection, note: string): Source {
  const observation: Observation = { state: 'absent', source: new URL(url).host, history: [], note };
  return { observation, start: () => undefined, stop: () => undefined };
}
