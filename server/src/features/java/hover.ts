import { basename } from 'node:path';
import type { Binding } from '../../java/bind';
import { declarationOf, shortName, signatureOf, written } from '../../java/describe';
import { outputsOf } from '../../java/outputs';
import { has, PUBLIC } from '../../model/classes';
import type { Analysis } from '../../sources/analysis';
import type { Definition } from '../../sources/flux/objects';
import type { Node } from '../../syntax/nodes';
import { bullets, code, paragraphs } from '../markdown/format';
import { callNamedBy } from './calls';
import { REASONS, uncheckedClasses } from './unchecked';

const MAX_SIGNATURES = 8;

/** For a class name, a factory, a property or a method: what Flux will call, and where that was read. */
export function explainJava(node: Node, analysis: Analysis): string | undefined {
  const found = callNamedBy(node, analysis);
  if (!found) return undefined;
  const { definition, call, isClassName, builds } = found;
  const binding = builds.bind(definition, call);
  if (!isClassName) return binding && describeBinding(binding);
  if (!builds.classpath.isReady) return undefined;
  const { className = '' } = definition;
  const reason = uncheckedClasses(analysis).get(className);
  const build = builds.seeing(definition);
  const origin = builds.classpath.originOf(className);
  const bundle = className.startsWith('java.') ? 'the JDK' : `Storm ${(binding ?? build)?.runtime.release}`;
  return paragraphs(
    binding && describeBinding(binding),
    describeOutputs(definition, analysis),
    build && (origin ? `Read from ${code(basename(origin))}.` : `Read from the bundled signatures of ${bundle}.`),
    reason && `${build ? 'Checked in part' : 'Not checked'}: ${REASONS[reason]}.`,
  );
}

function describeBinding({ verdict, chosen, candidates, field, className }: Binding): string | undefined {
  if (field) return `Sets the public field ${code(declarationOf(field))}.`;
  const [only, another] = verdict === 'fails' ? [] : written(chosen);
  if (only && !another) {
    const inherited = only.owner.name === className ? '' : `, inherited from ${code(shortName(only.owner.name))}`;
    return `Calls ${code(signatureOf(only))}${inherited}.`;
  }
  const methods = written(only ? chosen : candidates.filter((method) => has(method, PUBLIC)));
  const lines = methods.slice(0, MAX_SIGNATURES).map((method) => code(signatureOf(method)));
  const more = methods.length > MAX_SIGNATURES && `and ${methods.length - MAX_SIGNATURES} more`;
  return lines.length > 0 ? paragraphs(only ? 'Calls one of:' : 'The class has:', bullets([...lines, more])) : undefined;
}

function describeOutputs(definition: Definition, analysis: Analysis): string | undefined {
  const streams =
    definition.kind === 'spout' || definition.kind === 'bolt' ? outputsOf(definition, analysis)?.streams : undefined;
  if (!streams) return undefined;
  const lines = [...streams].map(
    ([stream, fields]) => `${code(stream)}: ${fields ? fields.map(code).join(', ') || 'no fields' : 'fields not known'}`,
  );
  return lines.length > 0 ? paragraphs('Streams:', bullets(lines)) : 'Declares no streams.';
}
