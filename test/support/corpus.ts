import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { REPOSITORY } from './folder';

/** Acceptance cases and real files, kept outside the repository. */
export const SHARED = resolve(process.env.STORM_FLUX_SHARED ?? join(REPOSITORY, '..', 'shared'));
export const CORPUS = join(SHARED, 'corpus');

/** The Storm line that each project was built on, or the nearest that we support. */
const VERSIONS = [
  [/storm\/v1|stormcrawler\/1/, '1.2.4'],
  [/metron|Azure/, '1.1.1'],
  [/./, '2.8.4'],
] as const;

/** Each main Flux file, with its version and the properties file of its project that defines all of its placeholders. */
export function corpusTopologies() {
  if (!existsSync(CORPUS)) throw new Error(`There is no corpus at ${CORPUS}. Set STORM_FLUX_SHARED.`);
  const names = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).sort();
  const text = (name) => readFileSync(join(CORPUS, name), 'utf8');
  return names
    .filter((name) => /\.(ya?ml|flux)$/.test(name) && /^name:/m.test(text(name)))
    .map((name) => {
      const project = name
        .split('/')
        .slice(0, name.startsWith('apache') ? 2 : 1)
        .join('/');
      const placeholders = [
        ...text(name)
          .replace(/#.*/g, '')
          .matchAll(/\$\{(?!ENV-)([^}[]+)/g),
      ].map((match) => match[1]);
      const definesAll = (candidate) => placeholders.every((key) => new RegExp(`^\\s*${key}\\s*[=:]`, 'm').test(text(candidate)));
      const filter =
        placeholders.length > 0
          ? names.find((other) => other.startsWith(project) && other.endsWith('.properties') && definesAll(other))
          : undefined;
      return {
        name,
        project,
        filter,
        hasPlaceholders: placeholders.length > 0,
        version: VERSIONS.find(([pattern]) => pattern.test(name))[1],
      };
    });
}
