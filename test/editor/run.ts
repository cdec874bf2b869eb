import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, REPOSITORY } from '../support/folder';
import { runInEditor } from './extension-host';

const workspace = folderWith();
cpSync(join(REPOSITORY, 'examples'), workspace, { recursive: true });
runInEditor(join(__dirname, 'suite', 'index.ts'), workspace).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
