// The build makes a bundle of each of these, so that checking files loads none of their libraries.
/* eslint-disable @typescript-eslint/no-require-imports -- a snapshot is read in the middle of a synchronous check */
import type * as Clients from '../cluster/clients';
import type * as Snapshot from '../cluster/snapshot';
import type * as Jar from './classpath/jar';

export const clusterClients = (): typeof Clients => require('../cluster/clients') as typeof Clients;
export const snapshotFiles = (): typeof Snapshot => require('../cluster/snapshot') as typeof Snapshot;
export const jarFiles = (): typeof Jar => require('./classpath/jar') as typeof Jar;
