import { copyOf, filterFile, mainFile, type Mutation, resourceFolder } from './draft';
import { layOut } from './layout';
import { fileMutations } from './mutations/files';
import { objectMutations } from './mutations/objects';
import { settingMutations } from './mutations/settings';
import { textMutations } from './mutations/text';
import { wiringMutations } from './mutations/wiring';
import { printYaml } from './print';
import { Random } from './random';
import { validTopology } from './topology';

/** Can be handed to the judge's `judgeFiles` as it is. */
export interface Sample {
  files: Record<string, string>;
  main: string;
  filter?: string;
  resources: string[];
  envFilter: boolean;
  /** The mutations that took effect. With none, Storm accepts the sample; with some, only the judge knows. */
  mutations: string[];
}

const topologyMutations = { ...wiringMutations, ...objectMutations, ...settingMutations };

export const mutationNames = Object.keys({ ...topologyMutations, ...fileMutations, ...textMutations });

/** Mostly one mutation, since a second fault hides whether the first was found. */
function randomMutations(random: Random) {
  return Array.from({ length: random.pick([0, 1, 1, 1, 1, 1, 1, 1, 2, 2]) }, () => random.pick(mutationNames));
}

function attempt(seed: string, line: string, wanted: string[], undone?: string): Sample {
  const random = new Random(seed);
  const context = { random, line };
  const mutations: string[] = [];
  function mutate<Subject>(available: Record<string, Mutation<Subject>>, subject: Subject) {
    for (const name of wanted.filter((name) => name in available))
      if (available[name](name === undone ? copyOf(subject) : subject, context) !== false) mutations.push(name);
  }

  const topology = validTopology(context);
  mutate(topologyMutations, topology);
  const project = layOut(topology, context);
  mutate(fileMutations, project);
  const files = Object.fromEntries(
    Object.entries(project.documents).map(([name, document]) => [name, printYaml(document, random)]),
  );
  const victim = random.chance(0.6) ? mainFile : random.pick(Object.keys(files));
  const lines = files[victim].split('\n').slice(0, -1);
  mutate(textMutations, lines);
  files[victim] = lines.map((text) => `${text}\n`).join('');

  const sample = { files, main: mainFile, resources: [resourceFolder], envFilter: project.envFilter, mutations };
  if (!project.properties) return sample;
  files[filterFile] = `${project.properties.join('\n')}\n`;
  return { ...sample, filter: filterFile };
}

/**
 * The same seed and line always give the same sample. Without a list of mutations, the seed picks up to two.
 * The mutation that is `undone` still draws its random numbers, so that the other one falls as it did.
 */
export function generate(
  seed: number,
  line: string,
  wanted = randomMutations(new Random(`${line}/${seed}`)),
  undone?: string,
): Sample {
  const unknown = wanted.find((name) => !mutationNames.includes(name));
  if (unknown) throw new Error(`There is no mutation called ${unknown}`);
  // A mutation may need a part, such as a window, that only some topologies have and some lines never do.
  for (let round = 1; ; round++) {
    const sample = attempt(`${line}/${seed}/${round}`, line, wanted, undone);
    if (sample.mutations.length === wanted.length || round === 40) return sample;
  }
}
