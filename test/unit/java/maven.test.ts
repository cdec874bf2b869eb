import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { versionOfBuild } from '../../../server/src/host/build-version';
import { Disk } from '../../../server/src/host/disk';
import { Workspace } from '../../../server/src/host/workspace';
import { ancestorsOf } from '../../../server/src/model/paths';
import { topologyText } from '../../support/examples';
import { folderWith } from '../../support/folder';
import { BUILDS, manyModules, RIGHT, UNDECIDED, WRONG } from '../../support/maven-builds';

describe("a Maven build's Storm version", () => {
  const before = process.env.MAVEN_OPTS ?? '';
  after(() => (process.env.MAVEN_OPTS = before));

  function versionIn(folder, disk = new Disk()) {
    process.env.MAVEN_OPTS = `-Duser.home="${join(folder, 'home')}"`;
    return versionOfBuild(ancestorsOf(join(folder, 'app', 'conf', 't.yaml')), (path) => disk.read(path))?.text;
  }

  for (const [name, { files }] of Object.entries(BUILDS))
    it(`is found with ${name}`, () => assert.equal(versionIn(folderWith(files)), RIGHT));

  for (const [name, files] of Object.entries(UNDECIDED))
    it(`is unknown with ${name}`, () => assert.equal(versionIn(folderWith(files)), undefined));

  it('follows a change to a file that it rests on', () => {
    const [folder, disk] = [folderWith(BUILDS['-D in maven.config'].files), new Disk()];
    assert.equal(versionIn(folder, disk), RIGHT);
    writeFileSync(join(folder, 'app', '.mvn', 'maven.config'), '');
    disk.refresh();
    assert.equal(versionIn(folder, disk), WRONG);
  });

  it('and its classpath take a number of reads that is linear in the modules', async () => {
    const readsFor = async (count) => {
      const folder = folderWith(manyModules(count));
      let reads = 0;
      const disk = new (class extends Disk {
        override read = (path) => (reads++, super.read(path));
      })();
      const workspace = new Workspace({ disk, folders: [folder] });
      const paths = Array.from({ length: count }, (_, index) => join(folder, `m${index}`, 't.yaml'));
      for (const path of paths) writeFileSync(path, topologyText());
      await workspace.indexClasses(paths);
      for (const path of paths) assert.equal(workspace.contextOf(path).facts.stormVersion?.text, RIGHT);
      return reads;
    };
    assert.ok((await readsFor(40)) < 2.1 * (await readsFor(20)));
  });
});
