import { itemsOf, stringOf, type Node } from '../../syntax/nodes';
import { hasKnownCalls, type Definition } from './objects';

/** The fields of each stream that a spout or bolt declares. A stream whose fields we cannot see has `undefined`. */
export type Outputs = ReadonlyMap<string, readonly Node[] | undefined>;

const SHELL_CLASS = /^org\.apache\.storm\.flux\.wrappers\.(?:spouts\.FluxShellSpout|bolts\.FluxShellBolt)$/;

/** Flux's shell spouts and bolts declare their streams in the file itself. */
export function shellOutputsOf(definition: Definition): Outputs | undefined {
  if (!SHELL_CLASS.test(definition.className ?? '') || !hasKnownCalls(definition)) return undefined;
  const outputs = new Map<string, readonly Node[] | undefined>();
  const declare = (stream: string, fields: Node | undefined): void => {
    outputs.set(
      stream,
      fields?.kind === 'list' && itemsOf(fields).every((field) => field.kind === 'scalar') ? fields.items : undefined,
    );
  };
  for (const { via, method, args } of definition.calls) {
    if (via === 'constructor' && args.length > 1) declare('default', args[1]);
    if (method === 'setDefaultStream') declare('default', args[0]);
    if (method !== 'setNamedStream') continue;
    const stream = stringOf(args[0]);
    if (stream === undefined) return undefined;
    declare(stream, args[1]);
  }
  return outputs;
}
