import assert from 'node:assert/strict';
import { codeFrame } from '../../../server/src/cli/code-frame';
import { completionsAt } from '../../../server/src/features/completion';
import { diffTopologies } from '../../../server/src/features/resolved/diff';
import { graphOf } from '../../../server/src/features/graph/index';
import { placeholderHints } from '../../../server/src/features/hints/origins';
import { resolvedText } from '../../../server/src/features/resolved/values';
import { KnownSecrets } from '../../../server/src/syntax/known-secrets';
import { looksSecret, mentionsSecret } from '../../../server/src/syntax/secret-names';
import { holdsSecret } from '../../../server/src/syntax/secret-shapes';
import { filesOf, topologyText } from '../../support/examples';
import { folderWith, stormFlux } from '../../support/folder';
import { project } from '../../support/project';

const withProperties = (parts, properties) =>
  filesOf({ ...parts, settings: 'filter: p.properties', files: { 'p.properties': properties } });

describe('what is no secret', () => {
  it('has a name that only resembles one', () => {
    const names = [
      ...[
        'topology.auto-credentials',
        'task.credentials.poll.secs',
        'ssl.keystore.location',
        'key.deserializer',
        'withRowKeyField',
      ],
      ...[
        'routing.key',
        'withConfigKey',
        'tokenizer',
        'token.url',
        'password.file',
        'author',
        'bypass',
        'storm.keytab',
        'mapping',
      ],
    ];
    assert.deepEqual(names.filter(looksSecret), []);
  });

  it('has a shape that only resembles one', () => {
    const texts = [
      'jdbc:oracle:thin:@db:1521:x',
      'jdbc:mysql://db:3306/shop?user=app&ssl=true',
      'http://search:9200/people?mail=me@corp.example',
      'http://[::1]:8080/',
      'token-service:8443,auth:9000',
      'abfs://container@account.example/path',
      'storm/host.example@CORP.EXAMPLE',
      'registry.example/image:1@sha256:ab',
      'mailto:me@corp.example',
      'Basic authentication failed',
      'SELECT token, password FROM users',
      '-----BEGIN CERTIFICATE-----',
    ];
    assert.deepEqual(texts.filter(holdsSecret), []);
  });

  it('stays visible beside a secret', () => {
    const parts = {
      config: 'acme.url: "amqp://app:${a}@${host}/"\nacme.host: ${host}\nacme.password: enrich\nacme.client.auth: true',
      grouping: 'type: FIELDS\nargs: [token, count]',
    };
    const [analysis] = project(withProperties(parts, 'a=Hunter2\nhost=broker1')).analyses;
    assert.match(resolvedText(analysis), /host: "broker1"[^]*password: "•+"[^]*auth: true[^]*id: "enrich"[^]*"count"/);
    assert.deepEqual(
      placeholderHints(analysis.documents[0], analysis).map(({ label }) => label),
      ['= ••••••', '= broker1', '= broker1'],
    );
    assert.equal(graphOf(analysis).edges[0].to, 'enrich');
  });

  it('keeps the code frame of a placeholder that only stands for one', () => {
    const { findings } = project(withProperties({ config: 'db.password: "${db.password}"' }, 'other=1'));
    assert.match(findings[0].message, /does not define db\.password, so \$\{db\.password\} stays/);
    assert.match(codeFrame(findings[0])[0], /db\.password: "\$\{db\.password\}"/);
  });
});

describe('a secret', () => {
  it('is masked where its text is repeated', () => {
    const parts = { config: 'db.password: Hunter2\nacme.command: mysql -pHunter2' };
    assert.doesNotMatch(resolvedText(project(filesOf(parts)).analyses[0]), /Hunter2/);
  });

  it('is known by the name of its Java parameter', () => {
    const kafka = 'configMethods:\n  - { name: setSSLKeystore, name: setSSLKeystore, args: [keys.jks, opensesame] }';
    const { analyses, findings } = project(filesOf({ kafka, settings: 'stormVersion: 1.2.4' }));
    assert.match(resolvedText(analyses[0]), /"keys.jks".*\s+- "••••••"/);
    assert.deepEqual(codeFrame(findings.find(({ rule }) => rule === 'duplicate-key')), []);
  });

  it('is known by its use in another topology', () => {
    const { analyses, path, workspace } = project({
      ...withProperties({ config: 'acme.login: ${a}\nacme.host: ${b}' }, 'a=Hunter2\nb=db1'),
      'other.yaml': topologyText({ config: 'db.password: ${a}' }),
    });
    assert.match(resolvedText(analyses[0]), /login: "•+"[^]*host: "db1"/);
    const { items } = completionsAt(path, analyses[0].file.text.indexOf('${') + 2, workspace);
    assert.deepEqual(
      items.map(({ detail }) => detail),
      ['••••••', 'db1'],
    );
  });

  it('is said to have changed, and stays masked when only one side names it', () => {
    const side = (config) => project(filesOf({ config })).analyses[0];
    const { values } = diffTopologies(side('a.token: one\nb.password: Hunter2'), side('a.token: two\nb.login: Hunter2'));
    assert.deepEqual(
      values.map(({ subject, after }) => [subject, after]),
      [
        ['config a.token', '"••••••" (changed)'],
        ['config b.login', '"••••••"'],
        ['config b.password', undefined],
      ],
    );
  });

  it('leaves masked ids apart in a graph', () => {
    const bolts = '- id: ${a.token}\n  className: a.B\n- id: ${b.token}\n  className: a.B';
    const { nodes } = graphOf(project(withProperties({ bolts }, 'a.token=One111\nb.token=Two222')).analyses[0]);
    assert.deepEqual(
      nodes.map(({ id }) => id),
      ['source', 'enrich', '••••••', '•••••• (2)'],
    );
  });

  it("is not in the command's complaint about a syntax error", () => {
    const folder = folderWith(withProperties({ config: 'db.password: ${a}' }, 'a=*Hunter2'));
    const { stderr } = stormFlux(folder, 'resolve', 'topology.yaml');
    assert.match(stderr, /anchor/);
    assert.doesNotMatch(stderr, /Hunter2/);
  });

  it('is looked for in linear time', () => {
    const pieces = [
      'a',
      'a-',
      'a.',
      ' ',
      '\\',
      '://',
      '://a:',
      'a:',
      'a:b',
      'key="',
      '<a>',
      'name: ',
      '--a ',
      '/webhook/',
      'Aa',
      '@',
    ];
    const started = process.cpuUsage();
    for (const piece of pieces)
      for (const lead of ['', 'password=', 'x://u:']) {
        const text = lead + piece.repeat(40_000 / piece.length);
        holdsSecret(text);
        mentionsSecret(text);
        new KnownSecrets(['aaaa', 'a-a-a-b']).stretchesIn(text.slice(0, 4000));
      }
    // One quadratic pattern would take longer than this for one text.
    assert.ok(process.cpuUsage(started).user < 2_000_000);
  });
});

describe('numbers', () => {
  const config = (id, ratio) => `acme.id: ${id}\nacme.ratio: ${ratio}\nacme.most: .inf`;

  it('are resolved as Java holds them', () => {
    const folder = folderWith(filesOf({ config: config('1700000000000000001', '1.0') }));
    const { stdout } = stormFlux(folder, 'resolve', 'topology.yaml', '--format', 'json');
    assert.match(stdout, /"value": 1700000000000000001,[^]*"value": 1\.0,/);
    assert.equal(JSON.parse(stdout).config['acme.most'].value, 'Infinity');
  });

  it('differ where Java tells them apart', () => {
    const side = (id, ratio) => project(filesOf({ config: config(id, ratio) })).analyses[0];
    assert.deepEqual(diffTopologies(side('1700000000000000001', '1'), side('1700000000000000002', '1.0')).values, [
      { subject: 'config acme.id', before: '1700000000000000001', after: '1700000000000000002' },
      { subject: 'config acme.ratio', before: '1', after: '1.0' },
    ]);
  });
});
