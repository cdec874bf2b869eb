// The way in for the rest of the server. The build makes this a bundle of its own, and each part loads its
// libraries only when it is first asked for, so that checking files never pays for axios or kafkajs.
/* eslint-disable @typescript-eslint/no-require-imports */
import type * as Kafka from './kafka';
import type * as Snapshot from './snapshot';
import type * as Watch from './watch';

export const snapshots = (): typeof Snapshot => require('./snapshot') as typeof Snapshot;
export const kafka = (): typeof Kafka => require('./kafka') as typeof Kafka;
export const ui = (): typeof Watch => require('./watch') as typeof Watch;
