import type { KafkaOption, KafkaSource } from '../../model/kafka';
import type { Analysis } from '../../sources/analysis';
import { optionsIn, splitSpoutConfig } from '../../sources/metron/spout-config';
import type { Edit } from '../../syntax/edits';
import { child, itemsOf, mapsOf, stringOf } from '../../syntax/nodes';
import { removeEntry, removeItem } from '../../syntax/removal';
import type { Problem, Rule } from '../rule';

type KafkaSettings = Pick<KafkaSource, 'consumer' | 'options' | 'client'>;

/** Makes a rule's hooks check the Kafka settings of each spout, and those of a spout-config.json on its own. */
export function onKafkaSettings(
  check: (settings: KafkaSettings, analysis: Analysis) => Iterable<Problem>,
): Pick<Rule, 'topology' | 'spoutConfig'> {
  return {
    *topology({ vertices }, analysis) {
      for (const { kafka } of vertices) if (kafka) yield* check(kafka, analysis);
    },
    *spoutConfig(config, analysis) {
      if (analysis.kind === 'spoutConfig') yield* check({ ...splitSpoutConfig(optionsIn(config)), client: 'metron' }, analysis);
    },
  };
}

export function guaranteeOf({ options }: KafkaSettings): string | undefined {
  const option = options.get('processingGuarantee');
  return option ? stringOf(option.value) : 'AT_LEAST_ONCE';
}

/** Removes the map entry or the whole config method that sets an option. */
export function removeOption({ name }: KafkaOption, { documents }: Analysis): Edit[] | undefined {
  const document = documents.find(({ file }) => file === name.span.file);
  for (const node of document ? mapsOf(document) : []) {
    const entry = node.written.find(({ key }) => key === name);
    if (entry) return removeEntry(node, entry);
    const methods = node.entries.get('configMethods');
    const call = itemsOf(methods?.value).find((method) => itemsOf(child(method, 'args')).includes(name));
    if (methods && call) return itemsOf(methods.value).length > 1 ? removeItem(methods.value, call) : removeEntry(node, methods);
  }
  return undefined;
}

/** The keys of a builder that call `setProp`, for examples. */
export function setProp(key: string, value: string): string {
  return `configMethods:\n  - name: "setProp"\n    args: ["${key}", ${value}]`;
}
