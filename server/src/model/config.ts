import { cached } from '../syntax/memo';
import type { Context } from './context';
import type { Setting, Value } from './setting';

export const WORKERS = 'topology.workers';
export const ACKERS = 'topology.acker.executors';
export const PENDING = 'topology.max.spout.pending';
export const TIMEOUT = 'topology.message.timeout.secs';
export const TIMEOUTS_ENABLED = 'topology.enable.message.timeouts';
export const TASKS = 'topology.tasks';
export const MAX_TASKS = 'topology.max.task.parallelism';

/** What a topology itself sets. */
export interface OwnConfig {
  readonly settings: ReadonlyMap<string, Setting<Value>>;
  /** Keys whose value may be replaced by something that we cannot read. */
  readonly uncertain: ReadonlySet<string>;
  /** Nothing unread can add a key. */
  readonly complete: boolean;
  /** Whether the source can add a key, and the path that it would go under. */
  readonly isEditable: boolean;
  readonly path: readonly string[];
}

/** A topology's effective settings: its own, else the cluster's, else the defaults. */
export class Config {
  constructor(
    readonly own: OwnConfig,
    private readonly context: Context,
  ) {}

  readonly number = cached((key: string): Setting => this.setting(key, (value) => typeof value === 'number'));

  boolean(key: string): Setting<boolean> {
    return this.setting(key, (value) => typeof value === 'boolean');
  }

  list(key: string): Setting<readonly Value[]> {
    return this.setting(key, Array.isArray);
  }

  private setting<T>(name: string, isWanted: (value: unknown) => value is T): Setting<T> {
    const { settings, uncertain, complete, isEditable, path } = this.own;
    const { keys, facts } = this.context;
    const own = settings.get(name);
    const assumed = !own && !facts.clusterConfig.has(name);
    const given = own ? own.value : facts.clusterConfig.get(name);
    let value: unknown;
    if (uncertain.has(name) || (!own && !complete)) value = undefined;
    else if (assumed) value = keys.defaultOf(name, facts.stormVersion);
    // A value that Storm refuses has its own finding, and no arithmetic should rest on it.
    else if (!keys.refusalOf(name, given, facts.stormVersion)) value = given;
    return {
      name,
      isEditable,
      path: [...path, name],
      ...own,
      value: value === null || isWanted(value) ? value : undefined,
      assumed,
    };
  }
}
