import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, REPOSITORY } from '../support/folder';
import { BUILDS, LOCAL_REPOSITORY, pom, RIGHT, WRONG } from '../support/maven-builds';

const TREE = 'org.apache.maven.plugins:maven-dependency-plugin:3.11.0:tree';
const PLUGINS = join(REPOSITORY, '.cache', 'maven-plugins');

function maven(cwd, args, env = process.env) {
  const { status, stdout, error } = spawnSync('mvn', ['--batch-mode', ...args], { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, error?.message ?? stdout);
  return stdout;
}

describe('the real Maven', function () {
  this.timeout(300_000);
  before(() => maven(folderWith({ 'pom.xml': pom('plugins') }), [`-Dmaven.repo.local=${PLUGINS}`, TREE]));

  for (const [name, { files, repository = LOCAL_REPOSITORY }] of Object.entries(BUILDS)) {
    it(`gives the version that the quick tests expect with ${name}`, () => {
      const stubs = [RIGHT, WRONG].map((version) => [
        `${repository}/org/apache/storm/flux-core/${version}/flux-core-${version}.pom`,
        pom('flux-core'),
      ]);
      const folder = folderWith({ ...files, ...Object.fromEntries(stubs) });
      cpSync(PLUGINS, join(folder, repository), { recursive: true, filter: (path) => !path.endsWith('_remote.repositories') });
      // Maven's script splits its options at the space in the folder's name.
      const link = folder.replace(' flux-', '-flux-');
      symlinkSync(folder, link);
      try {
        const env = { ...process.env, MAVEN_OPTS: `-XX:TieredStopAtLevel=1 -Duser.home=${join(link, 'home')}` };
        const output = maven(join(folder, existsSync(join(folder, 'pom.xml')) ? '' : 'app'), ['--offline', TREE], env);
        assert.equal(/\] a:app:[^]*?flux-core:jar:([\d.]+)/.exec(output)?.[1], RIGHT, output);
      } finally {
        rmSync(link);
      }
    });
  }
});
