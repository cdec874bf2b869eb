// The licences of the libraries that the bundles hold. Minifying drops their headers, and no node_modules is shipped.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const PREFACE = `storm-flux bundles the libraries below, or parts of them.

Its tables of settings and class signatures are derived from Apache Storm (https://storm.apache.org),
which is developed at The Apache Software Foundation and licensed under Apache-2.0.`;

const NOTICE_NAME = /^(?:licen[cs]e|copying|notice|third-?party-?notices)/i;

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** `inputs` are the paths of the files that went into the bundles. */
export function noticesFor(inputs) {
  const folders = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []).map((folder) => resolve(folder)),
  );
  // A library that is published as a bundle has its own dependencies inside it, where the bundler cannot see them.
  for (const folder of folders)
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) folders.add(installedFolder(name, folder));
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  return `${[PREFACE, ...notices].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}

function installedFolder(name, from) {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  if (dirname(from) === from) throw new Error(`${name} is not installed.`);
  return installedFolder(name, dirname(from));
}

function noticeOf(folder) {
  const { name, version, license } = manifestOf(folder);
  const files = readdirSync(folder).sort();
  const textOf = (file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim();
  const texts = files.filter((file) => NOTICE_NAME.test(file)).map(textOf);
  // Some older packages have it only at the end of the README.
  const inReadme = () =>
    files
      .filter((file) => /^readme/i.test(file))
      .flatMap((file) => /^#* *Licen[cs]e\b[^]*Copyright[^]*/m.exec(textOf(file)) ?? []);
  if (texts.length === 0) texts.push(...inReadme());
  if (texts.length === 0) throw new Error(`${name} has no licence text to ship with it.`);
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
