import type { Analysis } from '../../model/analysis';
import { kindOf } from '../../model/detect';
import type { Project } from '../../model/project';
import { withoutSecrets } from '../../model/secrets';
import { analysesOf } from '../../project/analyses';
import { format } from '../../syntax/edits';
import { parseProperties } from '../../syntax/properties';
import { mentionsSecret } from '../../syntax/secret-names';
import { MASK } from '../../syntax/secrets';
import { covers, type Span } from '../../syntax/source';
import { propertyNameOf } from '../../syntax/substitution';
import { allSecretsOf } from '../all-secrets';
import { keyCompletions } from './keys';
import { literal, placeAt, type Completion } from './place';
import { snippetsAt } from './snippets';
import { valueCompletions } from './values';

export interface Completions {
  /** The text that each one replaces. */
  readonly word: Span;
  readonly items: readonly Completion[];
}

export function completionsAt(path: string, offset: number, project: Project): Completions | undefined {
  const file = project.read(path);
  // A new .flux file has nothing yet to be recognised by.
  const isNew = file && /\.flux$/.test(path) && file.text.length < 10_000 && /^\s*\w*\s*$/.test(file.text.replace(/#.*/g, ''));
  // The file is analysed as repaired, so it is analysed as it is only where that cannot be avoided.
  const kind =
    file &&
    (project.isDeclaredSpoutConfig(path)
      ? 'spoutConfig'
      : (kindOf(file) ?? analysesOf(path, project)[0]?.kind ?? (isNew ? 'flux' : undefined)));
  if (!file || !kind) return undefined;
  const typed = kind === 'flux' ? /\$\{([^{}\s]*)$/.exec(file.text.slice(file.lineStart(offset), offset))?.[1] : undefined;
  const [analysis] = typed === undefined ? [] : analysesOf(path, project);
  if (typed !== undefined && analysis) return placeholderNames(file.span(offset - typed.length, offset), analysis);

  const place = placeAt(file, offset, kind, project);
  if (!place) return undefined;
  const isJson = kind === 'spoutConfig' || kind === 'sensor';
  const isShown = (text = ''): boolean => withoutSecrets(text, place.analysis) === text;
  // An id that is filled in from a secret is not offered: to pick it would write the secret into the file.
  const values = valueCompletions(place)
    .filter(({ kind, label }) => (kind !== 'id' && kind !== 'value') || isShown(label))
    .map((item) => ({
      snippet: literal(place.inQuotes ? item.label : format(item.label, isJson)),
      ...item,
      ...(isShown(item.detail) ? {} : { detail: undefined }),
    }));
  const others = place.key === undefined && values.length === 0 ? [...keyCompletions(place), ...snippetsAt(place)] : [];
  return { word: place.word, items: [...values, ...others] };
}

function placeholderNames(typed: Span, analysis: Analysis): Completions {
  const { context, documents } = analysis;
  const secrets = allSecretsOf(analysis);
  // Whichever is picked here becomes a secret.
  const isForSecret = mentionsSecret(typed.file.text.slice(typed.file.lineStart(typed.start), typed.start));
  const rest = /^[^{}\s"']*\}/.exec(typed.file.text.slice(typed.end, typed.file.lineEnd(typed.end)))?.[0] ?? '';
  const defined = context.filter && parseProperties(context.filter).byName;
  const used = documents.flatMap(({ placeholders }) =>
    placeholders
      .filter(({ span }) => !covers(span, typed))
      .map(propertyNameOf)
      .filter((name) => secrets.mask(name) === name),
  );
  const items = [...new Set(defined?.keys() ?? used)].map((name): Completion => {
    const property = defined?.get(name);
    const detail = property && (isForSecret || secrets.hidesProperty(property) ? MASK : property.value.slice(0, 80));
    return { label: name, kind: 'variable', detail, snippet: literal(`${name}}`) };
  });
  return { word: typed.file.span(typed.start, typed.end + rest.length), items };
}
