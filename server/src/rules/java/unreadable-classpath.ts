import { buildsOf } from '../../java/bindings';
import type { Rule } from '../rule';

export const unreadableClasspath: Rule = {
  name: 'unreadable-classpath',
  severity: 'info',
  summary: 'A jar or class file cannot be read, or an entry of the `classpath` setting does not exist.',
  why: 'The classes in it are not checked. In the editor, this goes away by itself when a build has finished writing the file.',
  bad: { settings: 'classpath: ["lib/orders.jar"]' },
  good: {},
  *flux(flux, analysis) {
    for (const message of buildsOf(analysis, flux).classpath.faults) yield { at: flux.anchor, message };
  },
};
