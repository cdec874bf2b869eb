import { buildsOf, type Builds } from '../../java/bindings';
import type { Analysis } from '../../sources/analysis';
import type { Call, Definition } from '../../sources/flux/objects';
import { child, type Node } from '../../syntax/nodes';

interface NamedCall {
  readonly definition: Definition;
  readonly call: Call;
  readonly isClassName: boolean;
  readonly builds: Builds;
}

/** The call that a value of `className`, `factory` or `name` stands for. */
export function callNamedBy(node: Node, analysis: Analysis): NamedCall | undefined {
  const { flux } = analysis;
  if (!flux || node.kind !== 'scalar') return undefined;
  for (const definition of flux.definitions) {
    const isClassName = child(definition.node, 'className') === node;
    const call = isClassName ? definition.calls[0] : definition.calls.find(({ at }) => at === node);
    if (call) return { definition, call, isClassName, builds: buildsOf(analysis, flux) };
  }
  return undefined;
}
