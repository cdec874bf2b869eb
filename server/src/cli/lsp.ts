import { startServer } from '../lsp/server';

export function run(): Promise<number> {
  startServer();
  return Promise.resolve(0);
}
