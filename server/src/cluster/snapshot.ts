import Ajv, { type ValidateFunction } from 'ajv';
import writeFileAtomic from 'write-file-atomic';
import type { Measurements } from '../model/measurements';
import { ClusterError } from './errors';
import { fields } from './fields';
import { workerLogUrl } from './links';
import { measurementsSchema } from './snapshot-schema';
import { maskSecrets, plainLine } from './text';

const FORMAT = 'storm-flux-snapshot';
/** Raise it when a field changes its meaning. Readers drop fields that they do not know, so a new one needs no new version. */
const VERSION = 1;
const MAX_MEGABYTES = 16;
const MAX_BYTES = MAX_MEGABYTES << 20;

let validate: ValidateFunction<Measurements> | undefined;

function problem(subject: string, words: string): ClusterError {
  return new ClusterError('snapshot', `${subject} ${words}`);
}

export function formatSnapshot(measurements: Measurements): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...measurements }, undefined, 2)}\n`;
}

/** A file may come from anyone, so its text is cleaned as the cluster's is. */
function clean(key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (key === 'logUrl') return workerLogUrl(value);
  return key === 'message' ? maskSecrets(value) : plainLine(value);
}

/** `name` is how messages refer to the text. */
export function parseSnapshot(text: string, name = 'The file'): Measurements {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''), clean);
  } catch {
    throw problem(name, 'is not a snapshot: it is not valid JSON, or was cut short.');
  }
  const { format, version, ...measurements } = fields(json);
  if (format !== FORMAT) throw problem(name, 'is not a snapshot saved by storm-flux.');
  if (typeof version === 'number' && version > VERSION) {
    throw problem(name, `is a version ${version} snapshot, and this storm-flux reads version ${VERSION}. Update storm-flux.`);
  }
  if (version !== VERSION) throw problem(name, `is a damaged snapshot: version must be ${VERSION}.`);

  validate ??= new Ajv({ removeAdditional: 'all', discriminator: true, allowUnionTypes: true }).compile(measurementsSchema);
  if (validate(measurements)) return measurements;
  const { instancePath = '', message = 'is not valid' } = validate.errors?.[0] ?? {};
  throw problem(name, `is a damaged snapshot: ${instancePath.slice(1) || 'it'} ${message}.`);
}

export async function writeSnapshot(path: string, measurements: Measurements): Promise<void> {
  const text = formatSnapshot(measurements);
  if (Buffer.byteLength(text) > MAX_BYTES) throw problem(path, `would be too large for a snapshot (over ${MAX_MEGABYTES} MB).`);
  await writeFileAtomic(path, text).catch((error: NodeJS.ErrnoException) => {
    throw problem(path, `cannot be written (${error.code}).`);
  });
}
