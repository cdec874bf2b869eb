import assert from 'node:assert/strict';
import type { MeasuredBolt, MeasuredSpout, Measurements } from '../../server/src/model/measurements';

function component(measurements: Measurements, kind: string, id: string) {
  const found = [...measurements.components, measurements.ackers].find((each) => each?.kind === kind && each.id === id);
  assert.ok(found, `There is no ${kind} ${id}.`);
  return found;
}

export const bolt = (measurements: Measurements, id: string) => component(measurements, 'bolt', id) as MeasuredBolt;
export const spout = (measurements: Measurements, id: string) => component(measurements, 'spout', id) as MeasuredSpout;

/** `tolerance` is a share of `expected`. */
export function assertNear(actual: number | undefined, expected: number, tolerance: number) {
  assert.ok(Math.abs(actual - expected) <= expected * tolerance, `${actual} is not within ${tolerance * 100}% of ${expected}.`);
}

/** Compares with the JSON of a topology's page, from a UI that writes decimal points. */
export function assertEqualsPage(measurements: Measurements, page) {
  assert.equal(measurements.topology.id, page.id);
  assert.equal(measurements.components.length + 1, page.spouts.length + page.bolts.length);
  for (const row of page.spouts) {
    const { executors, tasks, completeLatencyMs, acked, failed } = spout(measurements, row.spoutId);
    assert.deepEqual(
      [executors, tasks, completeLatencyMs, acked?.count, failed?.count],
      [row.executors, row.tasks, Number(row.completeLatency), row.acked, row.failed],
    );
  }
  for (const row of page.bolts.filter(({ executed }) => executed > 0)) {
    const { executors, tasks, capacity, executeLatencyMs, processLatencyMs, executed, failed } = bolt(measurements, row.boltId);
    assert.deepEqual(
      [executors, tasks, capacity, executeLatencyMs, processLatencyMs, executed?.count, failed?.count],
      [
        row.executors,
        row.tasks,
        Number(row.capacity),
        Number(row.executeLatency),
        Number(row.processLatency),
        row.executed,
        row.failed,
      ],
    );
  }
}
