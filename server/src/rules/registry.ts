import { crawlerRules } from '../frameworks/stormcrawler/rules';
import { ackersUnlikePartitions } from './acking/ackers-unlike-partitions';
import { noPendingCap } from './acking/no-pending-cap';
import { pendingOutlastsTimeout } from './acking/pending-outlasts-timeout';
import { pendingWithoutAckers } from './acking/pending-without-ackers';
import { pendingWithoutTimeouts } from './acking/pending-without-timeouts';
import { tooFewAckers } from './acking/too-few-ackers';
import { batchExceedsQueue } from './config/batch-exceeds-queue';
import { batchNeverFills } from './config/batch-never-fills';
import { configKeyNotInVersion } from './config/config-key-not-in-version';
import { deprecatedConfigKey } from './config/deprecated-config-key';
import { ignoredResourceSetting } from './config/ignored-resource-setting';
import { invalidConfigValue } from './config/invalid-config-value';
import { clusterOnlyKey } from './config/cluster-only-key';
import { memoryExceedsHeap } from './config/memory-exceeds-heap';
import { misspeltConfigKey } from './config/misspelt-config-key';
import { nestedConfig } from './config/nested-config';
import { unserializableConfig } from './config/unserializable-config';
import { ignoredInInclude } from './includes/ignored-in-include';
import { includeNotFound } from './includes/include-not-found';
import { misplacedResource } from './includes/misplaced-resource';
import { overriddenValue } from './includes/overridden-value';
import { relativeResource } from './includes/relative-resource';
import { ambiguousOverload } from './java/ambiguous-overload';
import { truncatedNumber } from './java/truncated-number';
import { unboundCall } from './java/unbound-call';
import { unknownClass } from './java/unknown-class';
import { unreadableClasspath } from './java/unreadable-classpath';
import { wrongClassKind } from './java/wrong-class-kind';
import { guaranteeWithoutAckers } from './kafka/guarantee-without-ackers';
import { invalidConsumerValue } from './kafka/invalid-consumer-value';
import { kafkaAutoCommit } from './kafka/kafka-auto-commit';
import { misplacedSpoutKey } from './kafka/misplaced-spout-key';
import { missingConsumerKey } from './kafka/missing-consumer-key';
import { misspeltConsumerKey } from './kafka/misspelt-consumer-key';
import { misspeltSensorKey } from './kafka/misspelt-sensor-key';
import { misspeltSpoutKey } from './kafka/misspelt-spout-key';
import { offsetStrategy } from './kafka/offset-strategy';
import { redundantDefault } from './kafka/redundant-default';
import { spoutTasksUnlikePartitions } from './kafka/spout-tasks-unlike-partitions';
import { uncommittedBelowPoll } from './kafka/uncommitted-below-poll';
import { unknownPartitions } from './kafka/unknown-partitions';
import { writerBatchExceedsPending } from './kafka/writer-batch-exceeds-pending';
import { writerBatchTimeout } from './kafka/writer-batch-timeout';
import { liveRules } from './live/index';
import { cappedExecutors } from './parallelism/capped-executors';
import { idleWorkers } from './parallelism/idle-workers';
import { oversubscribedCores } from './parallelism/oversubscribed-cores';
import { unevenExecutors } from './parallelism/uneven-executors';
import { unevenTasks } from './parallelism/uneven-tasks';
import { unevenWorkers } from './parallelism/uneven-workers';
import type { Rule } from './rule';
import { emptySection } from './schema/empty-section';
import { invalidJavaName } from './schema/invalid-java-name';
import { invalidSettings } from './schema/invalid-settings';
import { invalidValue } from './schema/invalid-value';
import { missingKey } from './schema/missing-key';
import { unknownIdInSettings } from './schema/unknown-id-in-settings';
import { unknownKey } from './schema/unknown-key';
import { unusableSettings } from './schema/unusable-settings';
import { missingProperty } from './substitution/missing-property';
import { noPropertiesFile } from './substitution/no-properties-file';
import { placeholderInComment } from './substitution/placeholder-in-comment';
import { indexOutsidePlaceholder } from './substitution/index-outside-placeholder';
import { skippedPlaceholder } from './substitution/skipped-placeholder';
import { unreadProperty } from './substitution/unread-property';
import { emptyWindow } from './time/empty-window';
import { intervalExceedsTimeout } from './time/interval-exceeds-timeout';
import { pendingThrottlesWindow } from './time/pending-throttles-window';
import { windowExceedsPending } from './time/window-exceeds-pending';
import { windowExceedsTimeout } from './time/window-exceeds-timeout';
import { boltWithoutInput } from './wiring/bolt-without-input';
import { ignoredArgument } from './wiring/ignored-argument';
import { invalidArgument } from './wiring/invalid-argument';
import { invalidName } from './wiring/invalid-name';
import { noSpout } from './wiring/no-spout';
import { repeatedId } from './wiring/repeated-id';
import { repeatedStream } from './wiring/repeated-stream';
import { reservedId } from './wiring/reserved-id';
import { sourceBesideGraph } from './wiring/source-beside-graph';
import { streamCycle } from './wiring/stream-cycle';
import { undeclaredOutput } from './wiring/undeclared-output';
import { unknownEndpoint } from './wiring/unknown-endpoint';
import { unknownRef } from './wiring/unknown-ref';
import { unusedComponent } from './wiring/unused-component';
import { unusedSpout } from './wiring/unused-spout';
import { duplicateKey } from './yaml/duplicate-key';
import { pastLimit } from './yaml/past-limit';
import { secondDocument } from './yaml/second-document';
import { surprisingScalar } from './yaml/surprising-scalar';
import { syntaxError } from './yaml/syntax-error';
import { tabCharacter } from './yaml/tab-character';

/** Every rule, under the heading that the documentation gives it. */
export const ruleGroups: Readonly<Record<string, readonly Rule[]>> = {
  'YAML and JSON': [duplicateKey, pastLimit, secondDocument, surprisingScalar, syntaxError, tabCharacter],
  'Keys and values': [
    emptySection,
    invalidJavaName,
    invalidSettings(() => rules.map(({ name }) => name)),
    invalidValue,
    missingKey,
    unknownIdInSettings,
    unknownKey,
    unusableSettings,
  ],
  Placeholders: [
    indexOutsidePlaceholder,
    missingProperty,
    noPropertiesFile,
    placeholderInComment,
    skippedPlaceholder,
    unreadProperty,
  ],
  Includes: [ignoredInInclude, includeNotFound, misplacedResource, overriddenValue, relativeResource],
  Wiring: [
    boltWithoutInput,
    ignoredArgument,
    invalidArgument,
    invalidName,
    noSpout,
    repeatedId,
    repeatedStream,
    reservedId,
    sourceBesideGraph,
    streamCycle,
    undeclaredOutput,
    unknownEndpoint,
    unknownRef,
    unusedComponent,
    unusedSpout,
  ],
  'Storm settings': [
    batchExceedsQueue,
    batchNeverFills,
    configKeyNotInVersion,
    deprecatedConfigKey,
    ignoredResourceSetting,
    invalidConfigValue,
    clusterOnlyKey,
    memoryExceedsHeap,
    misspeltConfigKey,
    nestedConfig,
    unserializableConfig,
  ],
  Parallelism: [cappedExecutors, idleWorkers, oversubscribedCores, unevenExecutors, unevenTasks, unevenWorkers],
  'Acking and back pressure': [
    ackersUnlikePartitions,
    noPendingCap,
    pendingOutlastsTimeout,
    pendingWithoutAckers,
    pendingWithoutTimeouts,
    tooFewAckers,
  ],
  'Windows and intervals': [
    emptyWindow,
    intervalExceedsTimeout,
    pendingThrottlesWindow,
    windowExceedsPending,
    windowExceedsTimeout,
  ],
  'Kafka and Metron': [
    guaranteeWithoutAckers,
    invalidConsumerValue,
    kafkaAutoCommit,
    misplacedSpoutKey,
    missingConsumerKey,
    misspeltConsumerKey,
    misspeltSensorKey,
    misspeltSpoutKey,
    offsetStrategy,
    redundantDefault,
    spoutTasksUnlikePartitions,
    uncommittedBelowPoll,
    unknownPartitions,
    writerBatchExceedsPending,
    writerBatchTimeout,
  ],
  StormCrawler: crawlerRules,
  'Java classes': [ambiguousOverload, truncatedNumber, unboundCall, unknownClass, wrongClassKind, unreadableClasspath],
  'Running topologies': liveRules,
};

export const rules: readonly Rule[] = Object.values(ruleGroups).flat();
