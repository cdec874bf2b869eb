import type { Call, Definition } from '../../sources/flux/objects';
import type { FluxTopology } from '../../sources/flux/topology';
import { child, type Node } from '../../syntax/nodes';

export interface NamedCall {
  readonly definition: Definition;
  readonly call: Call;
  readonly isClassName: boolean;
}

/** The call that a value of `className`, `factory` or `name` stands for. */
export function callNamedBy(node: Node, { definitions }: FluxTopology): NamedCall | undefined {
  for (const definition of definitions) {
    const isClassName = child(definition.node, 'className') === node;
    const call = isClassName ? definition.calls[0] : definition.calls.find(({ at }) => at === node);
    if (call && node.kind === 'scalar') return { definition, call, isClassName };
  }
  return undefined;
}
