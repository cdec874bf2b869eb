import { version } from '../../../package.json';
import { quote } from '../words/phrases';
import { closest, didYouMean } from '../words/spelling';
import { runWithOutput } from './output';
import { plainLines } from './terminal';
import { USAGE } from './usage';

type Command = (args: string[]) => Promise<number> | number;

/** Each is loaded only when it is run. */
const commands = new Map<string, () => Promise<{ run: Command }>>([
  ['check', () => import('./check.js')],
  ['status', () => import('./status.js')],
  ['plan', () => import('./plan.js')],
  ['resolve', () => import('./resolve.js')],
  ['graph', () => import('./graph.js')],
  ['diff', () => import('./diff.js')],
  ['explain', () => import('./explain.js')],
  ['lsp', () => import('../lsp/server.js')],
]);

async function dispatch([name = '', ...args]: string[]): Promise<number> {
  if (name === '--version' || name === '-v') {
    console.log(version);
    return 0;
  }
  if ([name, ...args].some((arg) => arg === '--help' || arg === '-h') || name === 'help') {
    console.log(USAGE);
    return 0;
  }
  if (!name) throw new Error(USAGE);
  const load = commands.get(name);
  if (!load)
    throw new Error(`There is no command ${quote(name)}.${didYouMean(closest(name, commands.keys()))} See storm-flux --help.`);
  return (await load()).run(args);
}

export function main(): void {
  runWithOutput(() =>
    dispatch(process.argv.slice(2)).catch((error: unknown) => {
      console.error(`storm-flux: ${plainLines(error instanceof Error ? error.message : String(error))}`);
      return 2;
    }),
  );
}
