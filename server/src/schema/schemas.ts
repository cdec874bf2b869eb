import flux from '../../../schemas/flux.schema.json';
import indexing from '../../../schemas/metron-indexing.schema.json';
import sensor from '../../../schemas/metron-sensor.schema.json';
import spoutConfig from '../../../schemas/spout-config.schema.json';
import settings from '../../../schemas/storm-flux.schema.json';

/** The part of JSON Schema that our schemas use. */
export interface Schema {
  readonly title?: string;
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly (string | number | null)[];
  readonly enumDescriptions?: readonly string[];
  readonly default?: string | number | boolean;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly required?: readonly string[];
  readonly items?: Schema;
  /** The first Storm version that has the key. */
  readonly 'x-since'?: string;
  /** Words for what a value must be, where the type does not say it. */
  readonly 'x-expected'?: string;
}

export const schemas = {
  flux: inlineReferences(flux),
  spoutConfig: inlineReferences(spoutConfig),
  sensor: inlineReferences(sensor),
  indexing: inlineReferences(indexing),
  settings: inlineReferences(settings),
};

export type SchemaName = keyof typeof schemas;

/** A list index, or a key. */
export type PathStep = string | number;

export function schemaOfStep(schema: Schema | undefined, step: PathStep): Schema | undefined {
  if (typeof step === 'number') return schema?.items;
  if (schema?.properties && Object.hasOwn(schema.properties, step)) return schema.properties[step];
  return typeof schema?.additionalProperties === 'object' ? schema.additionalProperties : undefined;
}

export function schemaAt(name: SchemaName, path: readonly PathStep[]): Schema | undefined {
  return path.reduce<Schema | undefined>(schemaOfStep, schemas[name]);
}

/** The type that a value is meant to have. Others that the schema lists let generic editors accept placeholders. */
export function mainType(schema: Schema): string | undefined {
  return typeof schema.type === 'string' ? schema.type : schema.type?.[0];
}

export function choicesOf(schema: Schema): string[] {
  return (schema.enum ?? []).flatMap((choice) => (choice === null ? [] : String(choice)));
}

function inlineReferences(root: object): Schema {
  const { definitions = {} } = root as { definitions?: Record<string, unknown> };
  const inline = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    if ('$ref' in value) return inline(definitions[String(value.$ref).slice('#/definitions/'.length)]);
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, part]) => (key === 'definitions' ? [] : [[key, inline(part)]])),
    );
  };
  return inline(root) as Schema;
}
