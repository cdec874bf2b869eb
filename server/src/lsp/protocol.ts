/** What the VS Code client and the server say to each other beyond standard LSP. The client imports this file. */

export interface InitializationOptions {
  readonly profile?: string;
  /** The client answers ASK_NUMBER, OPEN_AS_LATIN1 and SETTINGS_EDITED. */
  readonly interactive?: boolean;
  /** How often a cluster is read. The default is 10 seconds. */
  readonly pollIntervalMs?: number;
}

/** Server to client; the reply is a number, or null when the user cancels. */
export const ASK_NUMBER = 'stormFlux/askNumber';
export interface AskNumberParams {
  readonly prompt: string;
  readonly fractional: boolean;
}

/** Server to client, with a URI; the reply says whether the editor now holds every byte of the file. */
export const OPEN_AS_LATIN1 = 'stormFlux/openAsLatin1';

/** Client to server, with a URI; the reply is null for a file that is not ours. */
export const FILE_STATUS = 'stormFlux/fileStatus';
export interface FileStatus {
  readonly profile: string | undefined;
  readonly profiles: readonly string[];
  readonly stormVersion: string | undefined;
  readonly filterName: string | undefined;
  readonly settingsUri: string;
}

export const SET_PROFILE = 'stormFlux/setProfile';

/** Server to client: the findings have been updated, so a file's status may have changed. */
export const CHECKED = 'stormFlux/checked';

/** The answer to a request whose failure is the user's to read, and no fault of the server's. */
export interface Reply<T> {
  readonly result?: T;
  readonly failure?: string;
}

export type { Access } from '../host/access';

/** Client to server: the approved addresses with their credentials, and the URIs of the visible editors. */
export const SET_ACCESS = 'stormFlux/setAccess';
export const SET_VISIBLE = 'stormFlux/setVisible';

export const CLUSTER_STATUS = 'stormFlux/clusterStatus';
export interface ClusterStatus {
  readonly state: 'off' | 'live' | 'snapshot' | 'stale' | 'absent';
  readonly detail: string;
  readonly name: string | undefined;
  readonly url: string | undefined;
  readonly brokers: string | undefined;
  /** Why the reading cannot be saved as the baseline. */
  readonly baselineRefusal: string | undefined;
}

export const TEST_CONNECTION = 'stormFlux/testConnection';
export interface ConnectionTest {
  readonly url: string;
  readonly origin: string;
  readonly topologies: readonly string[];
  readonly failure?: string;
  readonly failureKind?: string;
}

export const RECORD_CLUSTER = 'stormFlux/recordCluster';
export interface RecordClusterParams {
  readonly uri: string;
  readonly url?: string;
  readonly topology?: string;
}

export const READ_PARTITIONS = 'stormFlux/readPartitions';
export interface ReadPartitionsParams {
  readonly uri: string;
  readonly brokers: string;
  readonly credentials: object;
}
export interface PartitionsRead {
  /** The brokers as approvals name them. */
  readonly key: string;
  readonly summary: string;
}

export const SAVE_SNAPSHOT = 'stormFlux/saveSnapshot';
/** Without a snapshot, goes back to the cluster. */
export const LOAD_SNAPSHOT = 'stormFlux/loadSnapshot';
export interface SnapshotParams {
  readonly uri: string;
  readonly snapshotUri?: string;
  readonly asBaseline?: boolean;
}

/** Notifications and prompts make links of `[a](b)`, and labels make icons of `$(a)`. Text from elsewhere must do neither. */
export function inert(text: string): string {
  return text.replace(/([\]$])\(/g, '$1\u200b(');
}
