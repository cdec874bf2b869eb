import { buildsOf } from '../../java/bindings';
import { outputsOf } from '../../java/outputs';
import type { Rule } from '../rule';

export const unreadableClasspath: Rule = {
  name: 'unreadable-classpath',
  severity: 'info',
  summary: 'A jar or class file cannot be read, or an entry of the `classpath` setting does not exist.',
  why: 'The classes in it are not checked. In the editor, this goes away by itself when a build has finished writing the file.',
  bad: { settings: 'classpath: ["lib/orders.jar"]' },
  good: {},
  *flux(flux, analysis) {
    const builds = buildsOf(analysis, flux);
    // A class file is found to be damaged when it is first read, so all that the topology uses are read here.
    for (const definition of flux.definitions) {
      if (!builds.seeing(definition)?.runtime.hierarchy.ancestryOf(definition.className ?? '')) continue;
      for (const call of definition.calls) builds.bind(definition, call);
      outputsOf(definition, analysis);
    }
    for (const message of builds.classpath.faults) yield { at: flux.anchor, message };
  },
};
