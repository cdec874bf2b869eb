import type { KeyCatalogue } from '../../model/catalogue';
import type { Entry } from '../../syntax/nodes';
import { isKnown, type Layer, type Merged } from './includes';

/** When all that is unseen is a framework's own defaults, only the keys that those may set are in doubt. */
export function withStockResources(config: Merged<Entry>, layers: readonly Layer[], keys: KeyCatalogue): Merged<Entry> {
  const stock = keys.sets.flatMap(({ inResources }) => inResources ?? []);
  if (config.complete || stock.length === 0 || !layers.every((layer) => layer.holdsOnlyConfig || isKnown(layer, 'config')))
    return config;
  if (layers.some(({ overrides }) => overrides === undefined)) return config;
  const uncertain = [...config.uncertain].filter((key) => stock.some((names) => names.has(key)));
  return { ...config, complete: true, uncertain: new Set(uncertain) };
}
