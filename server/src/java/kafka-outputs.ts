import { stringOf } from '../syntax/nodes';
import { hasKnownCalls, targetOf, type Definition } from '../sources/flux/objects';
import { isCertain, type FluxTopology } from '../sources/flux/topology';

const SPOUT = 'org.apache.storm.kafka.spout.KafkaSpout';
const CONFIG = `${SPOUT}Config`;

/** What DefaultRecordTranslator emits. */
export const KAFKA_FIELDS = ['topic', 'partition', 'offset', 'key', 'value'];

/** Whether a spout is Storm's KafkaSpout, built in the file with no record translator of its own. */
export function hasDefaultTranslator(spout: Definition, flux: FluxTopology): boolean {
  if (spout.className !== SPOUT) return false;
  const builtFrom = (user: Definition | undefined): Definition | undefined =>
    targetOf(user?.calls[0].args[0], flux.sections.components.winners);
  const config = builtFrom(spout);
  const builder = builtFrom(config);
  if (config?.className !== CONFIG || !builder || ![config, builder].every((part) => isCertain(flux, part))) return false;
  const [{ method, args }] = builder.calls;
  const isStormsBuilder = builder.className === (method === 'builder' ? CONFIG : `${CONFIG}$Builder`);
  // Any other class that is handed the builder may set a translator on it.
  const isHandedOn = flux.definitions.some(
    ({ className, references }) => className !== CONFIG && references.some(({ id }) => stringOf(id) === builder.id),
  );
  return (
    isStormsBuilder &&
    // The builder of Storm 1.0.1 starts with a map, and is given its streams.
    args[0]?.kind === 'scalar' &&
    hasKnownCalls(builder) &&
    !builder.calls.some((call) => call.method === 'setRecordTranslator') &&
    !isHandedOn
  );
}
