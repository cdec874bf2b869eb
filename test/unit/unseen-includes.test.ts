import assert from 'node:assert/strict';
import { filesOf } from '../support/examples';
import { fixed, project, summary } from '../support/project';

const including = (...items) => `includes:\n${items.map((item) => `  - { ${item} }`).join('\n')}`;
const stream = (from, to) => `- { from: ${from}, to: ${to}, grouping: { type: SHUFFLE } }`;
const bolts = (...ids) => ids.map((id) => `- { id: ${id}, className: com.acme.Bolt }`).join('\n');
const checked = (example, options = {}) => project(filesOf(example), undefined, options);
const said = (example, options = {}) =>
  checked(example, options)
    .findings.filter(({ severity }) => severity !== 'hint')
    .map(({ severity, message }) => `${severity}: ${message}`);
const CONF = 'config:\n  topology.debug: false\n';

describe('while an include is unseen', () => {
  const top = including('file: site.yaml');

  it('a slip in a target is one warning, which names the include', () => {
    const example = { top, bolts: bolts('write'), streams: stream('enrich', 'wirte') };
    assert.deepEqual(said(example), [
      'warning: There is no bolt "wirte", unless it is in "site.yaml", which was not found. Bolt "write" has no input. Did you mean "write"?',
    ]);
    assert.deepEqual(summary(fixed(checked(example), /write/)), []);
  });

  it('a slip in a source or a ref is a warning', () => {
    assert.match(said({ top, bolts: bolts('write'), streams: stream('enrih', 'write') }).join(), /^warning: .*"enrich"\?$/);
    const components = `${top}\ncomponents:\n  - { id: client, className: com.acme.Client }`;
    assert.match(said({ top: components, bolt: 'constructorArgs: [ref: cleint]' }).join(), /^warning: .*site\.yaml.*"client"\?$/);
    assert.deepEqual(said({ top: components, bolt: 'constructorArgs: [ref: client, ref: client2, ref: pool]' }), []);
  });

  it('a bolt with no input is a warning, and gives away a target that is nothing like it', () => {
    const unfed =
      'warning: No stream points to bolt "write", so it is never deployed, unless such a stream is in "site.yaml", which was not found.';
    assert.deepEqual(said({ top, bolts: bolts('write') }), [unfed]);
    assert.match(
      said({ top, bolts: bolts('write'), streams: stream('enrich', 'archive') }).join(),
      /no bolt "archive".*"write"\?/,
    );
  });

  it('a name like no other, the next of a family, and wiring that is kept elsewhere pass', () => {
    assert.deepEqual(said({ top, streams: stream('enrich', 'archive') }), []);
    assert.deepEqual(
      said({ top, bolts: bolts('sink1'), streams: `${stream('enrich', 'sink1')}\n${stream('enrich', 'sink2')}` }),
      [],
    );
    assert.deepEqual(said({ top, bolts: bolts('write', 'audit', 'index') }), []);
  });
});

describe('a missing include', () => {
  const beside = (item, name, text = CONF) => ({ top: including(item), files: { [name]: text } });
  const frameworks = [{ configResources: ['/urn-default.yaml'], keysFor: () => undefined }];

  for (const [item, name, meant] of [
    ['file: orders-config.yaml', 'orders-conf.yaml', 'orders-conf.yaml'],
    ['file: conf/site.yml', 'conf/site.yaml', 'conf/site.yaml'],
    ['file: Site.yaml', 'site.yaml', 'site.yaml'],
    ['resource: true, file: /stie.yaml', 'src/main/resources/site.yaml', '/site.yaml'],
    ['resource: true, file: /site.yaml', 'src/main/resources/conf/site.yaml', '/conf/site.yaml'],
  ])
    it(`{ ${item} } is a warning beside ${name}`, () => {
      assert.match(said(beside(item, name)).join(), new RegExp(`^warning: .* Did you mean "${meant}"\\?$`));
      assert.deepEqual(fixed(checked(beside(item, name)), /Change/).findings, []);
    });

  it('is no slip for a sibling, for a file that is included already, or for other YAML', () => {
    assert.deepEqual(said(beside('file: site-us.yaml', 'site-eu.yaml')), []);
    assert.deepEqual(said(beside('file: site2.yaml', 'site1.yaml')), []);
    assert.deepEqual(said(beside('file: sites.yaml', 'site.yaml', 'services: {}\n')), []);
    assert.deepEqual(said({ top: including('file: site.yaml', 'file: sites.yaml'), files: { 'site.yaml': CONF } }), []);
  });

  it('may lack resource: true', () => {
    const example = beside('file: /site.yaml', 'src/main/resources/site.yaml');
    assert.deepEqual(fixed(checked(example), /as a resource/).findings, []);
    assert.match(said({ top: including('file: /urn-default.yaml') }, { frameworks }).join(), /only with resource: true/);
  });

  it("may be a slip for a framework's resource", () => {
    assert.match(
      said({ top: including('resource: true, file: /urn-defaults.yaml') }, { frameworks }).join(),
      /"\/urn-default.yaml"\?/,
    );
  });
});

describe('a resource outside the resource folders', () => {
  const top = including('resource: true, file: /site.yaml');
  const inBuild = (name, build = '') => {
    const files = { [name]: CONF, 'pom.xml': `<project><build>${build}</build></project>` };
    return project(filesOf({ top, files }));
  };
  const resources = (folder) => `<resources><resource><directory>${folder}</directory></resource></resources>`;

  it('is a warning wherever it lies in the module, and can be included as a file', () => {
    for (const name of ['site.yaml', 'conf/site.yaml', 'src/main/java/site.yaml']) {
      const before = inBuild(name, resources('src/main/resources'));
      assert.deepEqual(summary(before), ['topology.yaml:5 warning misplaced-resource']);
      assert.deepEqual(fixed(before, /as a file/).findings, []);
    }
  });

  it('passes where the build packs that folder, or there is no build', () => {
    assert.deepEqual(summary(inBuild('conf/site.yaml', resources('${project.basedir}/conf/'))), []);
    assert.deepEqual(summary(inBuild('site.yaml', resources('${conf.folder}'))), []);
    assert.deepEqual(said({ top, files: { 'site.yaml': CONF } }), []);
  });
});

describe('an overridden value', () => {
  const files = { 'a.yaml': 'config:\n  shop.size: 1\n', 'shop-default.yaml': 'config:\n  shop.size: 2\n' };

  it('is not reported in an include that is there to be beaten', () => {
    assert.deepEqual(checked({ files, config: 'shop.size: 3', top: including('file: a.yaml') }).findings, []);
    assert.deepEqual(checked({ files, top: including('file: a.yaml', 'file: shop-default.yaml') }).findings, []);
  });

  it('is reported in the main file when the defaults override it', () => {
    const top = including('file: shop-default.yaml, override: true');
    assert.deepEqual(summary(checked({ files, config: 'shop.size: 3', top })), ['topology.yaml:4 warning overridden-value']);
  });
});
