import { CONSUMER_KEYS } from '../../catalogues/kafka';
import { KeyCatalogue } from '../../model/catalogue';
import type { Analysis } from '../../sources/analysis';
import type { Node } from '../../syntax/nodes';
import { configKeyDocs } from './config-docs';

const CATALOGUE = new KeyCatalogue([CONSUMER_KEYS]);

export function consumerKeyDocs(name: string, analysis: Analysis): string | undefined {
  return configKeyDocs(name, { ...analysis, context: { ...analysis.context, keys: CATALOGUE } });
}

/** The name of the consumer setting that a node is the key or the value of. */
export function consumerKeyOf(node: Node | undefined, { consumers = [] }: Analysis): string | undefined {
  return consumers.flatMap(({ entries }) => [...entries]).find(([, { key, value }]) => key === node || value === node)?.[0];
}
