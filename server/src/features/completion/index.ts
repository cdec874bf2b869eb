import type { Project } from '../../model/project';
import { allSecretsOf } from '../../project/all-secrets';
import { analysesOf } from '../../project/analyses';
import { withoutSecrets } from '../../secrets/secrets';
import type { Analysis } from '../../sources/analysis';
import { isJson, kindOf } from '../../sources/detect';
import { format } from '../../syntax/edits';
import { parseProperties } from '../../syntax/properties';
import { mentionsSecret } from '../../syntax/secret-names';
import { MASK } from '../../syntax/secrets';
import { covers, type Span } from '../../syntax/source';
import { propertyNameOf } from '../../syntax/substitution';
import { isBegunTopology } from './begun';
import { isWrittenKey, keyCompletions } from './keys';
import { literal, placeAt, type Completion, type Completions } from './place';
import { snippetsAt } from './snippets';
import { valueCompletions } from './values';

/** Nothing for a file that is not ours. `isAskedFor` says that the user asked, rather than the editor as they typed. */
export function completionsAt(path: string, offset: number, project: Project, isAskedFor = false): Completions | undefined {
  const file = project.read(path);
  if (!file) return undefined;
  // The file is analysed as repaired, so it is analysed as it is only where that cannot be avoided.
  const known = project.declaredKindOf(path) ?? kindOf(file) ?? analysesOf(path, project)[0]?.kind;
  const kind = known ?? (isBegunTopology(file, offset, isAskedFor) ? 'flux' : undefined);
  if (!kind) return undefined;
  const typed = kind === 'flux' ? /\$\{([^{}\s]*)$/.exec(file.text.slice(file.lineStart(offset), offset))?.[1] : undefined;
  const [analysis] = typed === undefined ? [] : analysesOf(path, project);
  if (typed !== undefined && analysis) return placeholderNames(file.span(offset - typed.length, offset), analysis);

  const place = placeAt(file, offset, kind, project);
  if (!place) return { word: file.span(offset), items: [], takesValue: false };
  if (place.lacksDash) return { word: place.word, items: snippetsAt(place), takesValue: false };
  const isShown = (text = ''): boolean => withoutSecrets(text, place.analysis) === text;
  // An id that is filled in from a secret is not offered: to pick it would write the secret into the file.
  const values = valueCompletions(place)
    .filter(({ kind, label }) => (kind !== 'id' && kind !== 'value' && kind !== 'class') || isShown(label))
    .map((item) => ({
      snippet: literal(place.inQuotes ? item.label : format(item.label, isJson(kind))),
      ...item,
      ...(isShown(item.detail) ? {} : { detail: undefined }),
    }));
  const others = place.key === undefined && values.length === 0 ? [...snippetsAt(place), ...keyCompletions(place)] : [];
  const isArgument = /^(?:args|constructorArgs|factoryArgs)$/.test(String(place.parents.at(-2)));
  const takesValue = others.length === 0 || isArgument || isWrittenKey(place);
  // A key brings its own closing quote, with the colon, in place of the one that the editor has added.
  const closesKey = isJson(kind) && place.inQuotes && !takesValue && file.text[place.word.end] === '"';
  return {
    word: closesKey ? file.span(place.word.start, place.word.end + 1) : place.word,
    items: [...values, ...others],
    takesValue,
  };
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
  return { word: typed.file.span(typed.start, typed.end + rest.length), items, takesValue: true };
}
