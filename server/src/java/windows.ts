import type { Instruction } from '../model/classes';
import { hasKnownCalls, type Definition } from '../sources/flux/objects';
import type { Build } from './bindings';

const BASE = 'org.apache.storm.topology.base.BaseWindowedBolt';

/** Whether a bolt is a BaseWindowedBolt whose own code surely sets nothing of its window, so that the file says it all. */
export function leavesWindowToFile(definition: Definition, build: Build): boolean {
  const { classes, names, complete } = build.runtime.hierarchy.ancestryOf(definition.className ?? '');
  if (!complete || !names.has(BASE) || definition.calls[0].via !== 'constructor' || !hasKnownCalls(definition)) return false;
  const inherited = build.runtime.hierarchy.ancestryOf(BASE).names;
  const own = classes.filter(({ name }) => !inherited.has(name)).flatMap(({ methods }) => methods);
  const run = new Set(['<init>', 'prepare', ...definition.calls.map(({ method }) => method)]);
  // The window is kept in a map, which only a call on a map, or one that is handed the bolt, can fill.
  const mayReachWindow = (instruction: Instruction): boolean => {
    if (instruction.op !== 'virtual' && instruction.op !== 'special' && instruction.op !== 'static') return false;
    const { owner, name, parameters } = instruction.member;
    if (name === '<init>' && names.has(owner)) return false;
    return [owner, ...parameters].some((type) => names.has(type) || type.endsWith('Map'));
  };
  return own.every(
    ({ name, code }) => name !== 'getComponentConfiguration' && (!run.has(name) || code?.()?.some(mayReachWindow) === false),
  );
}
