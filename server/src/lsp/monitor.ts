import { Watch } from '../cluster/watch';
import { approvedBrokers, approvedUi, watchTargetOf, type Access } from '../host/access';
import { cluster } from '../host/cluster-parts';
import { observeSnapshot } from '../host/snapshots';
import type { Analysis } from '../model/analysis';
import type { Observation } from '../model/observation';
import { Session } from './session';

/** Typing a topology's name must not start a poll for each letter. */
const SETTLE_MS = 300;

/** Keeps one poll going for each topology that has a visible file and an approved cluster. */
export class Monitor {
  access: Access = { uis: {}, brokers: {} };
  /** Absent for editors that do not say; every open file then counts. */
  visiblePaths: readonly string[] | undefined;

  /** By what they follow, so that two files of one topology share a poll. */
  private readonly watches = new Map<string, Watch>();
  private watchByPath = new Map<string, Watch>();
  private readonly loadedSnapshots = new Map<string, string>();
  private lastStates = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly session: Session) {
    session.observe = (path) => this.observe(path);
    session.onChange(() => this.reconsider());
  }

  /** Shows a snapshot for a topology in place of its cluster, or stops doing so. */
  useSnapshot(mainPath: string, snapshotPath: string | undefined): void {
    if (snapshotPath === undefined) this.loadedSnapshots.delete(mainPath);
    else this.loadedSnapshots.set(mainPath, snapshotPath);
    this.changed();
  }

  reconsider(): void {
    clearTimeout(this.timer);
    const hasAccess = Object.keys(this.access.uis).length > 0;
    if (hasAccess || this.watches.size > 0)
      this.timer = setTimeout(() => this.session.guarded(() => this.follow()), SETTLE_MS).unref();
  }

  private observe(path: string): Observation | undefined {
    const snapshot = this.loadedSnapshots.get(path);
    return snapshot === undefined
      ? this.watchByPath.get(path)?.observation
      : observeSnapshot(snapshot, this.session.disk.read(snapshot));
  }

  private follow(): void {
    const { session } = this;
    const visible = new Set(this.visiblePaths ?? session.openPaths);
    const watchByPath = new Map<string, Watch>();
    const active = new Set<Watch>();
    for (const analysis of session.openPaths.flatMap((path) => session.analysesOf(path))) {
      const watch = this.loadedSnapshots.has(analysis.file.path) ? undefined : this.watchFor(analysis);
      if (!watch) continue;
      watchByPath.set(analysis.file.path, watch);
      if (analysis.documents.some(({ file }) => visible.has(file.path))) active.add(watch);
    }
    const kept = new Set(watchByPath.values());
    for (const [key, watch] of this.watches) {
      if (active.has(watch)) watch.start();
      else watch.stop();
      if (!kept.has(watch)) this.watches.delete(key);
    }
    const states = [...watchByPath]
      .map(([path, watch]) => [path, watch.observation.state, this.watchByPath.get(path) === watch])
      .join();
    this.watchByPath = watchByPath;
    if (states !== this.lastStates) this.changed();
    this.lastStates = states;
  }

  private watchFor({ file, topologies }: Analysis): Watch | undefined {
    const settings = this.session.workspace().clusterOf(file.path);
    const ui = approvedUi(settings.url, this.access);
    const [topology, another] = topologies;
    const target =
      ui && topology && !another
        ? watchTargetOf(topology, settings, ui, approvedBrokers(settings.brokers, this.access))
        : undefined;
    if (!target) return undefined;
    const key = JSON.stringify(target);
    try {
      if (!this.watches.has(key))
        this.watches.set(key, new (cluster().ui().Watch)(target, () => this.changed(), this.session.options.pollIntervalMs));
    } catch (error) {
      this.session.connection.console.warn((error as Error).message);
    }
    return this.watches.get(key);
  }

  private changed(): void {
    this.session.forgetAnalyses();
  }
}
