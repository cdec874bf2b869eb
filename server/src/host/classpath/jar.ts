import StreamZip from 'node-stream-zip';
import { closeSync, openSync, readSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';

export interface Jar {
  names(): Iterable<string>;
  /** Nothing if there is no such entry. Throws if it is damaged. */
  read(name: string): Buffer | undefined;
}

type Place = Pick<StreamZip.ZipEntry, 'offset' | 'compressedSize' | 'method'>;

const MAX_ENTRY_BYTES = 16 * 2 ** 20;
const LOCAL_HEADER = { length: 30, signature: 0x04034b50, nameLength: 26, extraLength: 28 };
const STORED = 0;

/** Keeps only where each entry lies. The file is closed between reads, so that a build can replace it on Windows too. */
export function openJar(path: string): Promise<Jar> {
  const places = new Map<string, Place>();
  const jar: Jar = {
    names: () => places.keys(),
    read(name) {
      const place = places.get(name);
      return place && readEntry(path, place);
    },
  };
  return new Promise((resolve, reject) => {
    const zip = new StreamZip({ file: path, storeEntries: false, skipEntryNameValidation: true });
    zip.on('entry', ({ name, isDirectory, offset, compressedSize, method }) => {
      if (!isDirectory) places.set(name, { offset, compressedSize, method });
    });
    zip.on('ready', () => zip.close(() => resolve(jar)));
    zip.on('error', (error: unknown) => zip.close(() => reject(error instanceof Error ? error : new Error(String(error)))));
  });
}

function readEntry(path: string, { offset, compressedSize, method }: Place): Buffer {
  if (compressedSize > MAX_ENTRY_BYTES) throw new Error('it is too large');
  const descriptor = openSync(path, 'r');
  const read = (position: number, length: number): Buffer => {
    const bytes = Buffer.alloc(length);
    readSync(descriptor, bytes, { position });
    return bytes;
  };
  try {
    const header = read(offset, LOCAL_HEADER.length);
    if (header.readUInt32LE() !== LOCAL_HEADER.signature) throw new Error('it is not where the index of the jar says');
    const skipped = header.length + header.readUInt16LE(LOCAL_HEADER.nameLength) + header.readUInt16LE(LOCAL_HEADER.extraLength);
    const data = read(offset + skipped, compressedSize);
    return method === STORED ? data : inflateRawSync(data, { maxOutputLength: MAX_ENTRY_BYTES });
  } finally {
    closeSync(descriptor);
  }
}
