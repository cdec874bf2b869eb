import type { KeyCatalogue } from '../../model/catalogue';
import type { Rule } from '../rule';
import { rewriteFix, settingRemovalFix } from '../setting-problems';

/** Storm declares these beside the topology's keys, but takes them from the supervisor's own storm.yaml. */
const SUPERVISOR_KEYS = new Map([
  ['worker.childopts', 'topology.worker.childopts'],
  ['worker.gc.childopts', 'topology.worker.gc.childopts'],
  ['supervisor.memory.capacity.mb', undefined],
  ['supervisor.cpu.capacity', undefined],
]);

/** A few daemons' keys, such as logs.users, are read from each topology too. None of these families has one. */
const DAEMON_FAMILY = /^(?:nimbus|supervisor|ui|logviewer|worker\.profiler)\.|^storm\.scheduler$/;

export const clusterOnlyKey: Rule = {
  name: 'cluster-only-key',
  severity: 'warning',
  summary: "A topology sets a key that only the cluster's daemons read.",
  why: "Nimbus and the supervisors take these keys from their own storm.yaml, so in a topology they do nothing. The usual one is `worker.childopts`, whose JVM options never reach the workers. A topology's own key for that is `topology.worker.childopts`.",
  bad: { config: 'worker.childopts: "-Xmx2g"' },
  good: { config: 'topology.worker.childopts: "-Xmx2g"' },
  *topology({ config }, surroundings) {
    for (const setting of config.own.settings.values()) {
      const { name, origin } = setting;
      if (!isClusterOnly(name, surroundings.context.keys)) continue;
      const own = SUPERVISOR_KEYS.get(name);
      const isFree = own !== undefined && !config.own.settings.has(own);
      yield {
        at: origin?.key,
        inert: true,
        message: `Storm reads ${name} only from the cluster's storm.yaml, so it does nothing here.${own ? ` A topology's own key is ${own}.` : ''}`,
        fixes: () => [isFree ? rewriteFix(origin?.key, own, surroundings) : settingRemovalFix(setting, surroundings)],
      };
    }
  },
};

function isClusterOnly(key: string, keys: KeyCatalogue): boolean {
  return SUPERVISOR_KEYS.has(key) || (DAEMON_FAMILY.test(key) && keys.erasOf(key).at(-1)?.daemon === true);
}
