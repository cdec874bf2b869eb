import type { Rule } from '../rule';

export const unknownPartitions: Rule = {
  name: 'unknown-partitions',
  severity: 'hint',
  asksForFact: true,
  summary: 'The number of partitions of a topic is not known.',
  why: 'Spout tasks and ackers are checked against it. The fix asks for the number and records it in the project settings.',
  bad: { kafka: '' },
  good: { kafka: '', settings: 'partitions:\n  orders: 1' },
  *topology({ vertices, facts }, { recorder }) {
    // A Metron sensor that does not size its spout leaves that to the flags of its start script.
    const sized = vertices.filter(
      ({ kafka, parallelism, numTasks }) => !kafka?.hasSpoutConfig || parallelism.origin || numTasks.origin,
    );
    for (const { name, at } of sized.flatMap(({ kafka }) => kafka?.topics ?? [])) {
      if (facts.partitions.has(name)) continue;
      yield {
        at,
        message: `Declare the partitions of topic ${name} to have spout tasks and ackers checked against them.`,
        fixes: () => [
          {
            title: `Declare the partitions of topic ${name}...`,
            prompt: `How many partitions does topic ${name} have?`,
            steps: (partitions) => recorder?.fact(['partitions', name], partitions),
          },
        ],
      };
    }
  },
};
