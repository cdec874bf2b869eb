import type { Definition } from '../sources/flux/objects';
import type { Instance } from './arguments';
import { isInstance } from './coercion';
import type { Hierarchy, Method } from './hierarchy';

const TOPOLOGY = 'org.apache.storm.topology';

export const WINDOWED_BOLT = `${TOPOLOGY}.IWindowedBolt`;

/** Flux casts each of these objects to one of its interfaces. */
export const ROLES: Partial<Record<Definition['kind'], readonly string[]>> = {
  spout: [`${TOPOLOGY}.IRichSpout`],
  bolt: [`${TOPOLOGY}.IRichBolt`, `${TOPOLOGY}.IBasicBolt`, WINDOWED_BOLT, `${TOPOLOGY}.IStatefulBolt`],
  customClass: ['org.apache.storm.grouping.CustomStreamGrouping'],
  'worker hook': ['org.apache.storm.hooks.IWorkerHook'],
};

export function canBe(kind: Definition['kind'], instance: Instance, hierarchy: Hierarchy): boolean | undefined {
  const answers = ROLES[kind]?.map((type) => isInstance(instance, type, hierarchy)) ?? [true];
  return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
}

/** The methods that a topologySource's `methodName` can name. */
export function topologyMethodsOf(className: string, hierarchy: Hierarchy): Method[] {
  return hierarchy
    .methodsOf(className)
    .filter(
      ({ returns, parameters: [type, another] }) =>
        returns === 'org.apache.storm.generated.StormTopology' &&
        type !== undefined &&
        another === undefined &&
        hierarchy.isSubtype('org.apache.storm.Config', type) !== false,
    );
}
