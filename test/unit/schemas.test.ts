import Ajv from 'ajv';
import assert from 'node:assert/strict';
import { parse } from 'yaml';
import fluxSchema from '../../schemas/flux.schema.json';
import { schemas } from '../../server/src/schema/schemas';
import { topologyText } from '../support/examples';

describe('the schemas', () => {
  it('describe every key', () => {
    const undescribed = (schema, path) => [
      ...Object.entries(schema.properties ?? {}).flatMap(([key, inner]) => [
        ...(inner.description ? [] : [`${path}.${key}`]),
        ...undescribed(inner, `${path}.${key}`),
      ]),
      ...[schema.items, schema.additionalProperties].flatMap((inner) =>
        typeof inner === 'object' ? undescribed(inner, `${path}[]`) : [],
      ),
    ];
    assert.deepEqual(
      Object.entries(schemas).flatMap(([name, schema]) => undescribed(schema, name)),
      [],
    );
  });

  it('serve an editor that knows nothing of placeholders', () => {
    const isValid = new Ajv({ strict: false }).compile(fluxSchema);
    const verdicts = ['parallelism: ${n}', 'parallelism: 4', 'parallelism: many', 'paralelism: 4'].map((bolt) =>
      isValid(parse(topologyText({ bolt }))),
    );
    assert.deepEqual(verdicts, [true, true, false, false]);
  });
});
