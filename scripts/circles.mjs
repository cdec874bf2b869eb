// Fails if files import each other in a circle, even for types alone, or if scripts/ and test/ do.
import { graphlib } from '@dagrejs/dagre';
import { globSync, readFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const RESOLUTION = { moduleResolution: ts.ModuleResolutionKind.Bundler };

const files = new graphlib.Graph();
const folders = new graphlib.Graph();
for (const file of globSync('{client,server,scripts,test}/**/*.{ts,mjs}')) {
  for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8'), true, true).importedFiles) {
    const module = fileName.startsWith('.') && ts.resolveModuleName(fileName, resolve(file), RESOLUTION, ts.sys).resolvedModule;
    if (!module) continue;
    const imported = relative('.', module.resolvedFileName);
    files.setEdge(file, imported);
    const [from, to] = [file, imported].map((path) => path.split(sep)[0]);
    if (from !== to) folders.setEdge(from, to);
  }
}
for (const circle of [files, folders].flatMap(graphlib.alg.findCycles)) {
  console.error(`These import each other in a circle: ${circle.toSorted().join(', ')}`);
  process.exitCode = 1;
}
