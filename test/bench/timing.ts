export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianOf(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await work());
  return median(times);
}
