import { isNull, type Entry, type Mapping, type Node, type Scalar } from '../syntax/nodes';
import type { Context } from './context';
import type { Setting } from './setting';

export const WORKERS = 'topology.workers';
export const ACKERS = 'topology.acker.executors';
export const PENDING = 'topology.max.spout.pending';
export const TIMEOUT = 'topology.message.timeout.secs';
export const TIMEOUTS_ENABLED = 'topology.enable.message.timeouts';
export const TASKS = 'topology.tasks';
export const MAX_TASKS = 'topology.max.task.parallelism';

export interface ConfigSource {
  /** The entry that wins for each key. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** Keys whose entry may be replaced by something that we cannot read. */
  readonly uncertain: ReadonlySet<string>;
  /** No unread text can add a key. */
  readonly complete: boolean;
  /** The map, and the path under it, where a new key goes. */
  readonly owner: Mapping | undefined;
  readonly path: readonly string[];
}

/** A topology's effective Storm settings: its own, else the cluster's, else Storm's defaults. */
export class Config {
  private readonly numbers = new Map<string, Setting>();

  constructor(
    readonly source: ConfigSource,
    private readonly context: Context,
  ) {}

  /** The entries that are sure to reach Storm. */
  get entries(): Entry[] {
    return [...this.source.entries].flatMap(([key, entry]) => (this.source.uncertain.has(key) ? [] : entry));
  }

  number(key: string): Setting {
    let setting = this.numbers.get(key);
    if (!setting) this.numbers.set(key, (setting = this.setting(key, (value) => typeof value === 'number')));
    return setting;
  }

  boolean(key: string): Setting<boolean> {
    return this.setting(key, (value) => typeof value === 'boolean');
  }

  /** The items of a list that is empty by default. Nothing when they are not all known. */
  list(key: string): readonly Node[] | undefined {
    const node = this.nodeOf(key);
    if (this.isUnknown(key)) return undefined;
    if (!node || isNull(node)) return [];
    return node.kind === 'list' && !node.partial ? node.items : undefined;
  }

  private nodeOf(key: string): Node | undefined {
    const { entries } = this.source;
    return (entries.get(key) ?? this.context.facts.clusterConfig.findLast((map) => map.entries.has(key))?.entries.get(key))
      ?.value;
  }

  private isUnknown(key: string): boolean {
    const { entries, uncertain, complete } = this.source;
    return uncertain.has(key) || (!entries.has(key) && !complete);
  }

  private setting<T extends Scalar['value']>(name: string, isWanted: (value: unknown) => value is T): Setting<T> {
    const { entries, owner, path } = this.source;
    const { keys, facts } = this.context;
    const entry = entries.get(name);
    const node = this.nodeOf(name);
    let value: unknown;
    if (this.isUnknown(name)) value = undefined;
    else if (!node) value = keys.defaultOf(name, facts.stormVersion);
    // A value that Storm refuses has its own finding, and no arithmetic should rest on it.
    else if (node.kind === 'scalar' && !keys.refusalOf(name, node.value, facts.stormVersion)) value = node.value;
    return {
      name,
      value: value === null || isWanted(value) ? value : undefined,
      entry,
      assumed: !node,
      owner,
      path: [...path, name],
    };
  }
}
