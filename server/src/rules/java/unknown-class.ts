import { buildsOf, type Builds } from '../../java/bindings';
import { configClassesOf, stopsWorker, type ConfigClass } from '../../java/config-classes';
import { isJavaName } from '../../syntax/scalars';
import { isCertain, type FluxTopology } from '../../sources/flux/topology';
import { cached } from '../../syntax/memo';
import { child } from '../../syntax/nodes';
import { quote } from '../../words/phrases';
import { closest, didYouMean, slipFor } from '../../words/spelling';
import type { Problem, Rule } from '../rule';
import { rewriteFix } from '../setting-problems';
import { replacementFix } from '../text-fixes';
import { describeReleases } from './releases';

const component = (name: string): string =>
  `components:\n  - id: "size"\n    className: "org.apache.storm.topology.base.${name}"\n    constructorArgs: [10]`;
const bolt = 'constructorArgs: [ref: "size"]';

/** Storm 1.0 moved these packages under org.apache.storm. */
const OLD_PACKAGE = /^(?:backtype\.storm\.|storm\.(?=(?:trident|kafka)\.))/;

const JDK = /^(?:javax?|jdk|sun|com\.sun|org\.(?:ietf|w3c|xml))\./;
const ABSENT = 'This class is not on the classpath.';

type Explanation = Omit<Problem, 'at'> & { readonly meant?: string };

export const unknownClass: Rule = {
  name: 'unknown-class',
  severity: 'error',
  summary: 'A class name is misspelt, or is from another version of Storm.',
  why: 'Flux loads a class by its binary name, in which `$` comes before a nested class, and Storm has had no `backtype.storm` since 1.0. A name that only resembles a known class is a warning. Any other class that cannot be seen is not reported, unless the project settings give the `classpath` and list the topology under `submittedAsIs`. Then it is an error. Class names in config values are checked too. There only a Kryo registration or a metrics consumer can be an error, as a worker cannot start without it.',
  bad: { bolt, top: component('BaseWindowedBolt.Count') },
  good: { bolt, top: component('BaseWindowedBolt$Count') },
  *flux(flux, analysis) {
    const builds = buildsOf(analysis, flux);
    if (!builds.classpath.isReady) return;
    const isAbsent = (name: string): boolean =>
      name !== '' &&
      !JDK.test(name) &&
      analysis.context.classpathLacks(`${name.replaceAll('.', '/')}.class`) &&
      !builds.classpath.sourceOf(name);
    for (const named of configClassesOf(flux)) {
      const { span: at, text } = named.node;
      const explanation = explainInFramework(text, flux, builds) ?? explainInConfig(named, builds);
      const fixes: Problem['fixes'] = () => [rewriteFix(at, explanation?.meant, analysis)];
      if (!stopsWorker(named, flux)) {
        if (explanation) yield { ...explanation, at, fixes, severity: 'warning' };
      } else if (isAbsent(text)) yield { at, fixes, message: `${explanation?.message ?? ABSENT} Workers crash at start-up.` };
      else if (explanation) yield { ...explanation, at, fixes };
    }
    const explanationOf = cached((className: string): Explanation | undefined => {
      const explanation = explainInFramework(className, flux, builds) ?? explain(className, builds);
      return isAbsent(className) ? { ...explanation, severity: 'error', message: explanation?.message ?? ABSENT } : explanation;
    });
    for (const definition of flux.definitions) {
      const { className = '' } = definition;
      const node = child(definition.node, 'className');
      if (!node || builds.seeing(definition) || !isCertain(flux, definition)) continue;
      const explanation = explanationOf(className);
      if (explanation) yield { ...explanation, at: node.span, fixes: () => [replacementFix(node, explanation.meant)] };
    }
  },
};

function explainInFramework(name: string, { classSets }: FluxTopology, { classpath }: Builds): Explanation | undefined {
  const absence = classSets.map((set) => set.absenceOf(name)).find(Boolean);
  return absence && !classpath.originOf(name) && !classpath.sourceOf(name) ? { ...absence, severity: 'warning' } : undefined;
}

function explainInConfig({ node: { text }, plugin: { stock = [] } = {} }: ConfigClass, builds: Builds): Explanation | undefined {
  const isKnown = stock.includes(text) || builds.likely.some(({ runtime }) => runtime.hierarchy.find(text));
  return isKnown ? undefined : explain(text, builds, stock);
}

/** `stock` are classes that exist whether or not they can be seen. */
function explain(
  name: string,
  { likely, all, classpath, isInexact }: Builds,
  stock: readonly string[] = [],
): Explanation | undefined {
  if (!isJavaName(name) || classpath.originOf(name) || classpath.sourceOf(name)) return undefined;
  const exists = (other: string): boolean => stock.includes(other) || likely.some(({ runtime }) => runtime.hierarchy.find(other));
  const nested = nestedSpellings(name).find(exists);
  if (nested) return { meant: nested, message: `Java writes "$" before a nested class: ${quote(nested)}.` };
  if (OLD_PACKAGE.test(name)) {
    const renamed = name.replace(OLD_PACKAGE, 'org.apache.storm.');
    const meant = [renamed, ...nestedSpellings(renamed)].find(exists);
    // The old Kafka spout was a jar of its own, which a project may still have.
    const severity = name.startsWith('storm.kafka.') ? 'warning' : undefined;
    const message = `Storm's classes have moved to org.apache.storm.${didYouMean(meant)}`;
    return { meant, severity, message, only: { from: '1.0.0' } };
  }
  const having = all.filter(({ runtime }) => runtime.hierarchy.find(name));
  if (having.length > 0) {
    const message = `This class comes with ${describeReleases(having, all)}, so it is missing unless the topology's jar has it.`;
    return isInexact ? undefined : { severity: 'warning', message };
  }
  const meant =
    lookalike(name, (packageName) => classpath.namesIn(packageName, likely[0]?.runtime.release ?? '')) ?? slipFor(name, stock, 2);
  return meant ? { meant, severity: 'warning', message: `This class was not found.${didYouMean(meant)}` } : undefined;
}

/** `a.B.C.D` gives `a.B.C$D` and `a.B$C$D`. */
function nestedSpellings(name: string): string[] {
  const outer = /^(.*\.[^.a-z][^.]*)\.([^.]+)$/.exec(name);
  const nested = outer && `${outer[1]}$${outer[2]}`;
  return nested ? [nested, ...nestedSpellings(nested)] : [];
}

/** Only part of the JDK is bundled, and a class that differs by a number is more likely a sibling than a slip. */
function lookalike(name: string, namesIn: (packageName: string) => readonly string[]): string | undefined {
  const dot = name.lastIndexOf('.');
  if (dot < 0) return undefined;
  const packageName = name.slice(0, dot);
  const simple = name.slice(dot + 1);
  const siblings = namesIn(packageName).map((other) => other.slice(dot + 1));
  const meant = closest(simple, siblings, packageName.startsWith('java.') ? 0 : simple.length < 12 ? 1 : 2);
  return meant && meant.replace(/\d/g, '') !== simple.replace(/\d/g, '') ? `${packageName}.${meant}` : undefined;
}
