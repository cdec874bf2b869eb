/** The messages behind the cluster commands. The client imports this file. */
import type { FailureKind } from '../cluster/errors';
import type { Access } from '../host/access';
import type { NetworkSettings } from '../host/network';

export type { Access, FailureKind, NetworkSettings };

/** Client to server: the approved addresses with their credentials, and the URIs of the visible editors. */
export const SET_ACCESS = 'stormFlux/setAccess';
export const SET_VISIBLE = 'stormFlux/setVisible';

/** With a URI. Nothing in the reply holds a secret. */
export const CLUSTER_STATUS = 'stormFlux/clusterStatus';
export interface ClusterStatus {
  readonly state: 'off' | 'live' | 'snapshot' | 'stale' | 'absent';
  readonly detail: string;
  /** The topology and its profile: as the JSON of `[path, profile]` for `Access.disconnected`, and in words. */
  readonly owner: string;
  readonly ownerName: string;
  readonly profile: string | undefined;
  readonly isConnected: boolean;
  readonly hasLoadedSnapshot: boolean;
  /** The name that is looked for on the cluster. */
  readonly name: string | undefined;
  readonly url: string | undefined;
  readonly brokers: string | undefined;
}

/** With what the user typed, which may be any page of the UI. */
export const READ_ADDRESS = 'stormFlux/readAddress';
export interface UiAddress {
  readonly url: string;
  readonly origin: string;
  /** The topology that the page is about. */
  readonly topology: string | undefined;
}

export const TEST_CONNECTION = 'stormFlux/testConnection';
export interface ConnectionTest {
  readonly topologies: readonly string[];
  readonly failure?: Failure;
}
export interface Failure {
  readonly kind: FailureKind;
  readonly message: string;
}

/** With a URI; the reply is the names that run on the cluster that it is connected to. */
export const RUNNING_TOPOLOGIES = 'stormFlux/runningTopologies';

export const RECORD_CLUSTER = 'stormFlux/recordCluster';
export interface RecordClusterParams {
  readonly uri: string;
  readonly url?: string;
  readonly topology?: string;
}

/** With a URI; the reply is the approvals that its topology uses under the active profile. */
export const APPROVALS_IN_USE = 'stormFlux/approvalsInUse';
export interface ApprovalInUse {
  readonly kind: 'uis' | 'brokers';
  readonly address: string;
  /** Another topology or profile that is connected through it. */
  readonly alsoUsedBy: string | undefined;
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

/** The reply is the URI to propose for saving. It fails if the reading cannot be saved. */
export const PROPOSE_SNAPSHOT = 'stormFlux/proposeSnapshot';
export const SAVE_SNAPSHOT = 'stormFlux/saveSnapshot';
/** Without a snapshot, closes the loaded one. */
export const LOAD_SNAPSHOT = 'stormFlux/loadSnapshot';
export interface SnapshotParams {
  readonly uri: string;
  readonly snapshotUri?: string;
  readonly asBaseline?: boolean;
}
