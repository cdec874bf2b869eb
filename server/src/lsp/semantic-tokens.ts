import { SemanticTokensBuilder, type SemanticTokens, type SemanticTokensLegend } from 'vscode-languageserver/node';
import { TOKEN_KINDS, tokensIn, type Token } from '../features/navigation/highlights';
import { documentAt } from '../features/navigation/locate';
import { Session } from './session';

/** Standard token types, so that every theme and editor has colours for them. */
const TYPES: Record<Token['kind'], string> = {
  placeholder: 'parameter',
  vertex: 'class',
  component: 'function',
  grouping: 'enumMember',
};

export const legend: SemanticTokensLegend = { tokenTypes: TOKEN_KINDS.map((kind) => TYPES[kind]), tokenModifiers: [] };

/** Nothing for a file that is not Flux, which leaves it to other extensions. */
export function semanticTokens(path: string, session: Session): SemanticTokens | null {
  const [analysis] = session.analysesOf(path);
  const document = analysis?.flux && documentAt(path, analysis);
  if (!document) return null;
  const builder = new SemanticTokensBuilder();
  for (const { at, kind } of tokensIn(document)) {
    const { line, character } = at.file.positionAt(at.start);
    builder.push(line, character, at.end - at.start, TOKEN_KINDS.indexOf(kind), 0);
  }
  return { data: builder.build().data };
}
