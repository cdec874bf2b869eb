import type { Analysis } from '../sources/analysis';
import { leavesIn } from '../sources/document';
import { isCommonplace, KnownSecrets } from '../syntax/known-secrets';
import { LineSet } from '../syntax/line-set';
import { memoized } from '../syntax/memo';
import type { Node, Tree } from '../syntax/nodes';
import { parseProperties, type Property } from '../syntax/properties';
import { masked, secretPartsOf } from '../syntax/secret-shapes';
import { contentOf, isSecretProperty, MASK } from '../syntax/secrets';
import { textOf } from '../syntax/source';
import { propertyNameOf, readsEnvironment, type Placeholder } from '../syntax/substitution';
import { defaultOf, placeholderFinder, secretFlowOf, type Leads, type SecretFlow } from './flow';

/** What must not be shown of one analysis. Whatever prints a value asks here. */
export class Secrets {
  readonly flow: SecretFlow;
  /** The secrets as a message may spell them. */
  readonly texts: ReadonlySet<string>;
  private readonly inMessages: KnownSecrets;
  /** Those that are odd enough to be the same secret wherever they turn up. */
  private readonly anywhere: KnownSecrets;
  private readonly rewordedFaults: ReadonlyMap<string, string>;

  constructor({ documents, context: { filter } }: Analysis, leads?: Leads) {
    const flow = (this.flow = secretFlowOf(documents, leads));
    const nodes = [...flow.nodes].filter((node) => node.kind === 'scalar' || !contentOf(node).includes('${'));
    const valuesOf = (placeholders: readonly Placeholder[]): string[] =>
      placeholders.flatMap((placeholder) => placeholder.value?.trim() ?? defaultOf(placeholder) ?? []);
    const definitions = filter ? parseProperties(filter).definitions : [];
    const core = [
      ...nodes.flatMap((node) => (flow.named.has(node) && !hasPlaceholders(node) ? contentOf(node) : [])),
      ...[...flow.named].flatMap((node) => (node.kind === 'unknown' && node.tag) || []),
      ...[...flow.nodes].flatMap((node) => secretPartsOf(contentOf(node))),
      ...valuesOf(flow.placeholders.filter((placeholder) => !readsEnvironment(placeholder))),
      ...definitions.flatMap(({ name, value }) => (isSecretProperty(name, value) ? value.trim() : [])),
    ].filter((text) => !text.includes('${'));
    this.anywhere = new KnownSecrets(core.filter((text) => !isCommonplace(text)));

    const filledIn = nodes.filter((node) => !isOnlyUnfilled(node)).map(contentOf);
    const texts = new Set([...core, ...filledIn, ...valuesOf(flow.placeholders)].flatMap(spellingsOf));
    // To mask a word that the files also have in the open, such as an id, would only point at it.
    const words = new Set([...texts].filter(isCommonplace));
    const isOpen = (leaf: Node): boolean => leaf.kind === 'scalar' && words.has(leaf.text) && !flow.nodes.has(leaf);
    for (const leaf of words.size > 0 ? leavesIn(documents, isOpen) : []) texts.delete(contentOf(leaf));
    this.texts = texts;
    this.inMessages = new KnownSecrets(texts);
    this.rewordedFaults = new Map(documents.flatMap((document) => rewordedFaultsOf(document, flow)));
  }

  hides(node: Node): boolean {
    return this.flow.nodes.has(node) || (node.kind === 'scalar' && this.areIn(node.text));
  }

  hidesPlaceholder(placeholder: Placeholder): boolean {
    return this.flow.properties.has(propertyNameOf(placeholder)) || this.areIn(placeholder.value ?? '');
  }

  hidesProperty({ name, value }: Property): boolean {
    return this.flow.properties.has(name) || isSecretProperty(name, value) || this.areIn(value);
  }

  /** Whether a secret is repeated in some text. */
  areIn(text: string): boolean {
    // A line break keeps the end of the text from being taken for the start of a secret that was cut short.
    return this.anywhere.stretchesIn(`${text}\n`).length > 0;
  }

  mask(text: string): string {
    for (const [message, reworded] of this.rewordedFaults) text = text.replace(message, () => reworded);
    return masked(text, this.inMessages.stretchesIn(`${text}\n`), MASK);
  }
}

export const secretsOf = memoized((analysis: Analysis) => new Secrets(analysis));

/** For a message, a title or a label that may quote a value. */
export function withoutSecrets(text: string, analysis: Analysis): string {
  return secretsOf(analysis).mask(text);
}

/** Masks names, such as ids and keys, so that those which differ still do. */
export function nameMasker(): (name: string, shown: string) => string {
  const names = new Map<string, string>();
  const uses = new Map<string, number>();
  return (name, shown) => {
    if (shown === name) return name;
    if (!names.has(name)) {
      const use = (uses.get(shown) ?? 0) + 1;
      uses.set(shown, use);
      names.set(name, use > 1 ? `${shown} (${use})` : shown);
    }
    return names.get(name) as string;
  };
}

function hasPlaceholders(node: Node): boolean {
  return node.kind === 'scalar' && node.placeholders.some(({ value }) => value !== undefined);
}

/** `${db.password}`, left as it is, is a name that messages must be able to give. */
function isOnlyUnfilled(node: Node): boolean {
  return /^\$\{[^{}]*\}$/.test(contentOf(node));
}

/** A message may escape a value, or take it apart, as a suggestion for a name does. */
function spellingsOf(text: string): string[] {
  const words = wordsOf(text.replace(/\$\{[^{}]*\}/g, ' '));
  return [
    text,
    JSON.stringify(text).slice(1, -1),
    text.replace(/\s+/g, ' '),
    ...words.filter((word) => word.length > 5 && !isCommonplace(word)),
  ];
}

/** The parser quotes the piece of a secret that it stumbled on, such as an anchor or a tag, which no value holds. */
function rewordedFaultsOf(tree: Tree, { properties, unparsed }: SecretFlow): [string, string][] {
  const within = placeholderFinder([tree]);
  const wordsByLine = new Map(
    new LineSet(tree.faults.map(({ span }) => span)).lines.map((line) => {
      const values = within(line).map((placeholder) => (properties.has(propertyNameOf(placeholder)) ? placeholder.value : ''));
      const written = unparsed.has(line) ? textOf(line).replace(/(?<![^\s{,])[\w.-]+: /g, ' ') : '';
      const source = [...values, written].join(' ');
      return [line.start, new Set([...wordsOf(source), ...(source.match(/\\./g) ?? [])])];
    }),
  );
  return tree.faults.flatMap(({ span, message }): [string, string][] => {
    const reworded = withoutEchoes(message, wordsByLine.get(span.file.lineStart(span.start)) ?? new Set());
    return reworded === message ? [] : [[message, reworded]];
  });
}

function withoutEchoes(message: string, words: ReadonlySet<string>): string {
  return message.replace(/\S+/g, (token) => {
    const core = token.replace(/[.,:]$/, '');
    const isEcho = /^[A-Za-z]+$/.test(core)
      ? core.length > 3 && words.has(core)
      : words.has(core.slice(0, 2)) || wordsOf(core).some((word) => words.has(word));
    return isEcho ? MASK + token.slice(core.length) : token;
  });
}

function wordsOf(text: string): string[] {
  return text.match(/[A-Za-z\d\u00c0-\uffff]+/g) ?? [];
}
