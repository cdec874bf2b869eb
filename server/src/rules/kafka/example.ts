import type { Example } from '../rule';

/** The keys of a builder that call `setProp`, for examples. */
export function setProp(key: string, value: string): string {
  return `configMethods:\n  - name: "setProp"\n    args: ["${key}", ${value}]`;
}

/** A Metron sensor with these entries in its `parserConfig` and its `stormConfig`. */
export function sensorWith(parser: string, storm: string): Example {
  const parserClass = '"parserClassName": "org.apache.metron.parsers.bro.BasicBroParser"';
  return { instead: ['bro.json', `{\n  ${parserClass},\n  "parserConfig": { ${parser} },\n  "stormConfig": { ${storm} }\n}\n`] };
}
