import { buildsOf, type Build } from '../../java/bindings';
import { configClassesOf, stopsWorker } from '../../java/config-classes';
import { shortName } from '../../java/describe';
import { canBe, ROLES, topologyMethodsOf } from '../../java/roles';
import type { Definition } from '../../sources/flux/objects';
import { isCertain } from '../../sources/flux/topology';
import { child, headOf, stringOf } from '../../syntax/nodes';
import { listed, quote } from '../../words/phrases';
import { closest, didYouMean } from '../../words/spelling';
import type { Problem, Rule } from '../rule';
import { replacementFix } from '../text-fixes';

export const wrongClassKind: Rule = {
  name: 'wrong-class-kind',
  severity: 'error',
  summary: 'A class is not the spout, bolt, grouping, hook or topology source that its place needs.',
  why: 'Flux casts each of these to one of the interfaces of Storm. A topologySource needs a public method that takes a Map or a Config and returns a StormTopology. A class in a config value, such as a metrics consumer, must have the interface that its key asks for.',
  bad: { spout: 'className: "org.apache.storm.flux.wrappers.bolts.LogInfoBolt"' },
  good: { spout: 'className: "org.apache.storm.testing.TestWordSpout"' },
  *flux(flux, analysis) {
    const builds = buildsOf(analysis, flux);
    const deployed = new Set(flux.vertices.filter((vertex) => vertex.deployed).map(({ definition }) => definition));
    for (const definition of flux.definitions) {
      // Flux looks at a bolt's class only when it meets a stream to it.
      if (definition.kind === 'component' || (definition.kind === 'bolt' && !deployed.has(definition))) continue;
      if (!builds.seeing(definition) || !isCertain(flux, definition)) continue;
      const check = definition.kind === 'topologySource' ? sourceProblems : roleProblems;
      const problems = builds.kindest(
        (build) => (build.classOf(definition) ? check(definition, build) : undefined),
        ({ length }) => length > 0,
      );
      yield* problems ?? [];
    }
    for (const named of configClassesOf(flux)) {
      const { key, node, plugin: { type } = {} } = named;
      const seeing = builds.likely.map(({ runtime }) => runtime.hierarchy).filter((hierarchy) => hierarchy.find(node.text));
      if (!type || seeing.length === 0 || seeing.some((hierarchy) => hierarchy.isSubtype(node.text, type) !== false)) continue;
      yield {
        at: node.span,
        severity: stopsWorker(named, flux) ? undefined : 'warning',
        message: `${shortName(node.text)} does not implement ${shortName(type)}, which ${key} needs.`,
      };
    }
  },
};

function roleProblems(definition: Definition, build: Build): Problem[] {
  const { kind, node } = definition;
  const { hierarchy } = build.runtime;
  const instance = build.instanceOf(definition);
  if (!instance || canBe(kind, instance, hierarchy) !== false) return [];
  const name = shortName(instance.type);
  const other = (['spout', 'bolt'] as const).find((role) => canBe(role, instance, hierarchy));
  const interfaces = listed(ROLES[kind]?.map(shortName) ?? [], 'or');
  const message = other
    ? `${name} is a ${other}, not a ${kind}. It belongs under ${other}s.`
    : `${name} cannot be a ${kind}, because it does not implement ${interfaces}.`;
  return [{ at: headOf(child(node, 'className') ?? node), message }];
}

function sourceProblems(definition: Definition, build: Build): Problem[] {
  const { hierarchy } = build.runtime;
  const instance = build.instanceOf(definition);
  const written = child(definition.node, 'methodName');
  const name = written ? stringOf(written) : 'getTopology';
  if (!instance?.exact || !hierarchy.ancestryOf(instance.type).complete || name === undefined) return [];
  const names = topologyMethodsOf(instance.type, hierarchy).map((method) => method.name);
  if (names.includes(name)) return [];
  const meant = closest(name, names) ?? names[0];
  return [
    {
      at: headOf(written ?? child(definition.node, 'className') ?? definition.node),
      message: `${shortName(instance.type)} has no public method ${quote(name)} that takes a Map or a Config and returns a StormTopology.${didYouMean(meant)}`,
      fixes: () => [written && replacementFix(written, meant)],
    },
  ];
}
