import { isTopologyKey } from '../catalogues/storm';
import { withoutUtf16Padding } from '../syntax/limits';
import { memoized } from '../syntax/memo';
import type { SourceFile } from '../syntax/source';
import { metronKindOf } from './metron/detect';

export type FileKind = 'flux' | 'spoutConfig' | 'stormConfig' | 'sensor' | 'indexing' | 'settings';

export function isJson(kind: FileKind): boolean {
  return kind !== 'flux' && kind !== 'settings';
}

export const SETTINGS_FILE = '.storm-flux.yaml';
/** A deployment tool may make the properties file from a template, which must keep up with it. */
export const PROPERTIES_TEMPLATE_ENDINGS = ['j2', 'erb', 'tmpl', 'tpl', 'template', 'example', 'sample'];
export const PROPERTIES_NAME = new RegExp(`\\.properties(?:\\.(?:${PROPERTIES_TEMPLATE_ENDINGS.join('|')}))?$`);
export const YAML_NAME = /\.(?:ya?ml|flux)$/i;
/** A file that may describe a topology. */
export const MAIN_NAME = /\.(?:ya?ml|flux|json)$/i;

const HELM_VALUES_NAME = /(?:^|[-_.])values(?:[-_.].+)?\.ya?ml$/i;
/** Its indent and first character, past directives and the lines of a template. */
const FIRST_LINE = /^([ \t]*)(?!---|%|\{[{%])(\S)/m;
const FLUX_KEYS = ['name', 'config', 'includes', 'components', 'spouts', 'bolts', 'streams', 'topologySource', 'workerHooks'];

/** What a file is, by its own name and text. It goes by patterns, so that a file with a syntax error keeps its kind. */
export const kindOf = memoized((file: SourceFile): FileKind | undefined => detect(file.name, withoutUtf16Padding(file.text)));

function detect(name: string, text: string): FileKind | undefined {
  if (name === SETTINGS_FILE) return 'settings';
  const metronKind = metronKindOf(name, text);
  if (metronKind) return metronKind;
  if (/\.(?:json|properties|md)$/i.test(name)) return undefined;
  return isFlux(name, text.replace(/^[ \t]*#.*/gm, '')) ? 'flux' : undefined;
}

function isFlux(name: string, text: string): boolean {
  const keys = topLevelKeys(text);
  const has = (key: string): boolean => keys.has(key);
  const mentions = (...inner: string[]): boolean =>
    inner.every((key) => new RegExp(`(?:^|[\\s{,"'])${key}["']?\\s*:`).test(text));
  // Kubernetes manifests, and Heron's ECO files, which copy Flux's layout.
  if (has('apiVersion') || /^type:\s*["']?(?:heron|storm)\b/m.test(text)) return false;
  if (/\.flux$/i.test(name) && !/\|>|^[ \t]*(?:import\s+"|option\s+\w+\s*=|from\()/m.test(text) && FLUX_KEYS.some(has))
    return true;

  const onlyFluxKeys = [...keys].every((key) => FLUX_KEYS.includes(key));
  if ((has('spouts') || has('bolts')) && (mentions('className') || mentions('id', 'parallelism'))) return true;
  if (has('spouts') && onlyFluxKeys) return true;
  if (has('topologySource')) return true;
  if (has('streams') && mentions('from', 'to', 'grouping')) return true;
  if (!onlyFluxKeys) return false;
  if (has('components') && mentions('id') && /className["']?\s*:\s*["']?\w+\.\w+\./.test(text)) return true;
  if (has('includes') && mentions('file') && (mentions('resource') || mentions('override'))) return true;
  // A chart that deploys Storm may hold the very keys of an include. If a topology does include it, it is checked as such.
  if (!has('config') || HELM_VALUES_NAME.test(name)) return false;
  return configKeys(text).some(isTopologyKey);
}

/** The keys directly under `config`, which is the only place where Storm would read them. */
function configKeys(text: string): string[] {
  const margin = FIRST_LINE.exec(text)?.[1] ?? '';
  const opening = new RegExp(`^(?:${margin})?["']?config["']?[ \\t]*:(?:[ \\t]+[&!]\\S*)*(?:[ \\t]+#.*)?`, 'm').exec(text);
  const body = opening ? text.slice(opening.index + opening[0].length).replace(/\$\{[^{}]*\}/g, '') : '';
  const flow = /^\s*\{((?:[^{}]|\{[^{}]*\})*)/.exec(body)?.[1];
  if (flow !== undefined) return captures(flow.replace(/\{[^{}]*\}/g, ''), /(?:^|,)\s*["']?([\w.-]+)["']?\s*:/g);
  const indent = /^[ \t\r]*\n/.test(body) ? FIRST_LINE.exec(body)?.[1] : undefined;
  if (indent === undefined || indent.length <= margin.length) return [];
  const [block = ''] = body.split(new RegExp(`^${margin}["'\\w]`, 'm'), 1);
  return captures(block, new RegExp(`^${indent}["']?([\\w.-]+)["']?[ \\t]*:`, 'gm'));
}

function topLevelKeys(text: string): Set<string> {
  const first = FIRST_LINE.exec(text);
  const key =
    first?.[2] === '{'
      ? /[{,]\s*["']?(spouts|bolts|topologySource)["']?\s*:/g
      : new RegExp(`^(?:${first?.[1] ?? ''})?["']?([\\w.-]+)["']?[ \\t]*:`, 'gm');
  return new Set(captures(text, key));
}

function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), (match) => match[1] ?? '');
}

/** Whether Flux could include a file. One that has only config does not show that it is ours. */
export function isIncludable(file: SourceFile): boolean {
  return kindOf(file) === 'flux' || /^config\s*:/m.test(file.text);
}
