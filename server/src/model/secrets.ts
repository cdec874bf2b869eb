import { isCommonplace, KnownSecrets } from '../syntax/known-secrets';
import { memoized } from '../syntax/memo';
import type { Node, SyntaxFault, Tree } from '../syntax/nodes';
import { parseProperties, type Property } from '../syntax/properties';
import { masked, secretPartsOf } from '../syntax/secret-shapes';
import { contentOf, isSecretProperty, MASK, secretPlacesOf, wholeLines } from '../syntax/secrets';
import { covers, textOf, type Span } from '../syntax/source';
import { propertyNameOf, readsEnvironment, type Placeholder } from '../syntax/substitution';
import type { Analysis } from './analysis';
import { defaultOf, leavesOf, secretFlowOf, type SecretFlow } from './secret-flow';

/** What must not be shown of one analysis. Whatever prints a value asks here. */
export class Secrets {
  readonly flow: SecretFlow;
  /** The secrets as a message may spell them. */
  readonly texts: ReadonlySet<string>;
  private readonly inMessages: KnownSecrets;
  /** Those that are odd enough to be the same secret wherever they turn up. */
  private readonly anywhere: KnownSecrets;
  private readonly rewordedFaults: ReadonlyMap<string, string>;

  constructor({ documents, flux, context: { filter } }: Analysis) {
    const flow = (this.flow = secretFlowOf(documents, flux?.sections.components.winners));
    const nodes = [...flow.nodes].filter((node) => node.kind === 'scalar' || !contentOf(node).includes('${'));
    const valuesOf = (placeholders: readonly Placeholder[]): string[] =>
      placeholders.flatMap((placeholder) => placeholder.value?.trim() ?? defaultOf(placeholder) ?? []);
    const definitions = filter ? parseProperties(filter).definitions : [];
    const core = [
      ...nodes.flatMap((node) => (flow.named.has(node) && !hasPlaceholders(node) ? contentOf(node) : [])),
      ...[...flow.nodes].flatMap((node) => secretPartsOf(contentOf(node))),
      ...valuesOf(flow.placeholders.filter((placeholder) => !readsEnvironment(placeholder))),
      ...definitions.flatMap(({ name, value }) => (isSecretProperty(name, value) ? value.trim() : [])),
    ].filter((text) => !text.includes('${'));
    this.anywhere = new KnownSecrets(core.filter((text) => !isCommonplace(text)));

    const filledIn = nodes.filter((node) => !isOnlyUnfilled(node)).map(contentOf);
    const texts = new Set([...core, ...filledIn, ...valuesOf(flow.placeholders)].flatMap(spellingsOf));
    // To mask a word that the files also have in the open, such as an id, would only point at it.
    if ([...texts].some(isCommonplace))
      for (const leaf of documents.flatMap(leavesOf))
        if (leaf.kind === 'scalar' && texts.has(leaf.text) && isCommonplace(leaf.text) && !flow.nodes.has(leaf))
          texts.delete(leaf.text);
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
  const words = text.replace(/\$\{[^{}]*\}/g, ' ').match(/[\p{L}\d]{6,}/gu) ?? [];
  return [text, JSON.stringify(text).slice(1, -1), text.replace(/\s+/g, ' '), ...words.filter((word) => !isCommonplace(word))];
}

/** The parser quotes the piece of a secret that it stumbled on, such as an anchor or a tag, which no value holds. */
function rewordedFaultsOf(tree: Tree, { placeholders }: SecretFlow): [string, string][] {
  const { unparsed } = secretPlacesOf(tree);
  return tree.faults.flatMap((fault): [string, string][] => {
    const lines = wholeLines(fault.span);
    const values = placeholders.flatMap(({ span, value }) => (covers(lines, span) && value) || []);
    const isSecretLine = unparsed.some((span) => covers(span, lines));
    const reworded = withoutEchoes(fault, [...values, isSecretLine ? valuesOn(lines) : ''].join(' '));
    return reworded === fault.message ? [] : [[fault.message, reworded]];
  });
}

function valuesOn(lines: Span): string {
  return textOf(lines).replace(/(?<![^\s{,])[\w.-]+: /g, ' ');
}

function withoutEchoes({ message }: SyntaxFault, source: string): string {
  const words = new Set(source.split(/[^\p{L}\d]+/u));
  return message.replace(/\S+/g, (token) => {
    const core = token.replace(/[.,:]$/, '');
    const isEcho = /^[A-Za-z]+$/.test(core)
      ? core.length > 3 && words.has(core)
      : core.split(/[^\p{L}\d]+/u).some((word) => word && (words.has(word) || (core.startsWith('\\') && source.includes(core))));
    return isEcho ? MASK + token.slice(core.length) : token;
  });
}
