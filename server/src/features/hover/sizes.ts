import { ACKERS, PENDING, TIMEOUT, WORKERS } from '../../model/config';
import { ackersOf, workersOf, type Topology, type Vertex } from '../../model/topology';
import { count, figure, seconds } from '../../words/figures';
import { listed } from '../../words/phrases';
import { bottleneckOf, timeoutMs, tuplesInFlight } from '../../tuning/pending';
import { describeShares, describeSpread, place, scheduledComponents, totalExecutors } from '../../tuning/placement';
import { inboundPartitions, isAssignedByTopic, partitionShares, partitionsOf } from '../../tuning/partitions';
import { bullets, code, escaped, paragraphs, table } from '../markdown/format';

const MAX_TABLE_ROWS = 12;

/** How a spout or bolt is laid out. */
export function explainVertex(vertex: Vertex, topology: Topology): string {
  const { id, kind, tasks, executors, parallelism, tasksFrom, deployed } = vertex;
  const title = `**${kind === 'spout' ? 'Spout' : 'Bolt'}** ${code(id)}`;
  if (deployed === false) return `${title} is not deployed.`;
  if (!executors || !tasks) return `${title}: its executors and tasks are not known.`;
  const workers = workersOf(topology);
  const partitions = partitionsOf(vertex, topology);
  const shares = partitionShares(vertex, topology);
  const latency = topology.facts.latencies.get(id);
  return paragraphs(
    `${title} runs **${count(tasks, 'task')}** on **${count(executors, 'executor')}**.`,
    bullets([
      (parallelism.value ?? 0) > executors &&
        `It asks for ${parallelism.value} executors, but ${code(tasksFrom.name)} allows ${tasks}.`,
      tasks > executors && `Tasks on executors: ${describeSpread(tasks, executors)}.`,
      workers !== undefined && workers > 1 && `Executors on ${count(workers, 'worker')}: ${describeSpread(executors, workers)}.`,
      partitions !== undefined &&
        shares &&
        `${count(partitions, 'partition')} on ${count(tasks, 'task')}${isAssignedByTopic(vertex, topology) ? ', topic by topic' : ''}: ${describeShares(shares, 'read')}.`,
      kind === 'spout' && spoutInFlight(tasks, topology),
      latency !== undefined &&
        `At ${seconds(latency)} for a tuple: at most ${executors} × 1000 / ${figure(latency)} = ${figure((executors * 1000) / latency)} tuples/s.`,
      tasks > executors
        ? `A rebalance can raise it to ${count(tasks, 'executor')}.`
        : `A rebalance cannot raise it above ${count(tasks, 'executor')}; more tasks need a redeploy.`,
    ]),
    placementTable(topology, id),
  );
}

function spoutInFlight(tasks: number, { config }: Topology): string | undefined {
  const [cap, ackers] = [config.number(PENDING).value, config.number(ACKERS).value];
  if (!cap || ackers === undefined) return undefined;
  return ackers === 0
    ? `With no ackers, ${code(PENDING)} does not hold it back.`
    : `In flight: up to ${figure(cap)} × ${count(tasks, 'task')} = ${count(cap * tasks, 'tuple')}.`;
}

/** This topology's numbers behind one of the main tuning keys. */
export function explainTuningKey(key: string, topology: Topology): string | undefined {
  if (key === WORKERS) return explainWorkers(topology);
  if (key === ACKERS) return explainAckers(topology);
  return key === PENDING || key === TIMEOUT ? explainInFlight(topology) : undefined;
}

function explainWorkers(topology: Topology): string | undefined {
  if (topology.facts.scheduler === 'resource-aware') return "The cluster's resource-aware scheduler ignores this.";
  const workers = workersOf(topology);
  const components = scheduledComponents(topology);
  const { machines, cores } = topology.facts;
  if (!workers) return undefined;
  const executors = totalExecutors(components ?? []);
  const usedCores = machines && cores && Math.min(machines, workers) * cores;
  return paragraphs(
    components
      ? `**${count(executors, 'executor')}**, ackers included, on **${count(workers, 'worker')}**: ${describeSpread(executors, workers)}.`
      : `**${count(workers, 'worker')}**. Not all executors are known, so neither is their placement.`,
    bullets([
      machines !== undefined && `Workers on ${count(machines, 'machine')}: ${describeSpread(workers, machines)}.`,
      !!usedCores && executors > 0 && `${figure(executors / usedCores)} executors for each of ${count(usedCores, 'core')}.`,
    ]),
    placementTable(topology, undefined),
  );
}

function explainAckers(topology: Topology): string | undefined {
  const [ackers, workers, partitions] = [ackersOf(topology), workersOf(topology), inboundPartitions(topology)];
  if (ackers === undefined) return undefined;
  if (ackers === 0) return '**No ackers**: tuples count as acked when they are emitted, and none is replayed.';
  return paragraphs(
    `**${count(ackers, 'acker')}**${workers ? ` on ${count(workers, 'worker')}: ${describeSpread(ackers, workers)}` : ''}.`,
    partitions !== undefined &&
      `The spouts read ${count(partitions, 'partition')}, ${figure(partitions / ackers)} for each acker.`,
    placementTable(topology, '__acker'),
  );
}

function explainInFlight(topology: Topology): string | undefined {
  const [cap, inFlight, timeout] = [topology.config.number(PENDING).value, tuplesInFlight(topology), timeoutMs(topology)];
  if (ackersOf(topology) === 0) return 'With no ackers, no tuple is pending and none times out.';
  const expiry = timeout !== undefined && `A tuple that is not acked fails after ${seconds(timeout)} to ${seconds(2 * timeout)}.`;
  if (!cap || !inFlight) return paragraphs(cap === null && 'Nothing limits the tuples in flight.', expiry);
  const bottleneck = bottleneckOf(topology);
  return paragraphs(
    `Up to ${figure(cap)} × ${count(inFlight / cap, 'spout task')} = **${count(inFlight, 'tuple')} in flight**.`,
    bullets([
      expiry,
      timeout !== undefined &&
        `To clear them in time, the topology must process ${figure(inFlight / (timeout / 1000))} tuples/s.`,
      bottleneck &&
        `The slowest known bolt, ${code(bottleneck.bolt.id)}, clears them in ${seconds(cap * bottleneck.msPerPending)}.`,
      `At a complete latency of 100 ms, the cap allows ${figure(inFlight * 10)} tuples/s.`,
    ]),
  );
}

/** What each worker runs: of one component beside the total, or of all. */
function placementTable(topology: Topology, id: string | undefined): string | undefined {
  const loads = place(topology);
  if (!loads || (loads.length < 2 && id !== undefined)) return undefined;
  const rows = loads.slice(0, MAX_TABLE_ROWS).map(({ components, machine }, index) => {
    const worker = `${index + 1}${machine === undefined ? '' : ` (machine ${machine + 1})`}`;
    const shown = components.filter((component) => component.id === (id ?? component.id));
    const tasks = shown.reduce((total, component) => total + component.tasks, 0);
    const rest =
      id === undefined
        ? listed(
            components.map((component) => `${escaped(component.id.slice(0, 40))} ×${component.executors}`),
            'and',
            6,
          )
        : figure(totalExecutors(components));
    return [worker, figure(totalExecutors(shown)), figure(tasks), rest || 'never started'];
  });
  const header = ['Worker', 'Executors', 'Tasks', id === undefined ? 'Runs' : 'All executors, with ackers'];
  return paragraphs(
    table(header, rows),
    loads.length > rows.length && `And ${count(loads.length - rows.length, 'more worker')}.`,
  );
}
