import assert from 'node:assert/strict';
import { amount } from '../../../server/src/cluster/fields';
import { uiPageUrl, uiRoot, workerLogUrl } from '../../../server/src/cluster/links';
import { maskSecrets, plainLine, secretsIn } from '../../../server/src/cluster/text';

describe('text from a cluster', () => {
  it('is read as a number in any locale, or not at all', () => {
    for (const text of ['1234.500', '1234,500', '١٢٣٤٫٥٠٠', '۱۲۳۴٫۵۰۰', '१२३४.५००', 1234.5]) assert.equal(amount(text), 1234.5);
    for (const text of ['', 'NaN', 'Infinity', '1,234.5', '-1', '5 ms', null, true, -1]) assert.equal(amount(text), undefined);
  });

  it('loses terminal escapes and direction marks', () => {
    assert.equal(plainLine('a\x1b[2J\x9bb\r\n\u202ec'), 'a[2Jb c');
  });

  it('has its secrets masked', () => {
    const cases = {
      'jdbc:mysql://db/x?user=a&password=hunter2&ssl=true': 'jdbc:mysql://db/x?user=a&password=****&ssl=true',
      'PlainLoginModule required username="a" password="two words";': 'PlainLoginModule required username="a" password=****;',
      '{"apiKey": "cut sho': '{"apiKey": ****',
      'aws_secret_access_key = abc/def': 'aws_secret_access_key = ****',
      'amqp://guest:p@ss@broker:5672/ is down': 'amqp://guest:****@broker:5672/ is down',
      'cut at redis://:hunte': 'cut at redis://:****',
      'jdbc:oracle:thin:app/hunter2@db': 'jdbc:oracle:thin:app/****@db',
      'Authorization: Digest a=b, c=d\nnext': 'Authorization: ****\nnext',
      'sent Bearer abcdefgh.ijk': 'sent Bearer ****',
      'ran tool --password hunter2 -v': 'ran tool --password **** -v',
      'bad eyJhbGciOiJub25lIn0.e30.': 'bad ****',
      'key 0123456789abcdef0123456789abcdef refused': 'key **** refused',
    };
    for (const [text, masked] of Object.entries(cases)) assert.equal(maskSecrets(text), masked);
  });

  it('keeps an ordinary error whole', () => {
    const errors = [
      'java.net.ConnectException: http://search.internal:9200',
      'java.lang.NullPointerException\n\tat com.acme.TokenizerBolt.execute(TokenizerBolt.java:42)',
      'com.acme.InvalidTokenException: expired at noon',
      'org.apache.storm.AbstractSingletonProxyFactoryBeanDefinitionException for 123e4567-e89b-12d3-a456-426614174000',
    ];
    for (const error of errors) assert.equal(maskSecrets(error), error);
  });

  it("masks the topology's own secrets wherever they stand", () => {
    const secrets = secretsIn({ db: { 'db.password': 'open sesame' }, 'db.host': 'primary', 'api.tokens': ['alpha-one'] });
    assert.equal(maskSecrets('primary refused open sesame, then alpha-o', secrets), 'primary refused ****, then ****');
  });
});

describe('links', () => {
  it("finds the UI's root in any of its addresses", () => {
    const roots = {
      ' storm:8080 ': 'http://storm:8080/',
      'https://knox/gateway/default/storm': 'https://knox/gateway/default/storm/',
      'https://knox/storm/api/v1/': 'https://knox/storm/',
      'http://storm/api/v1/topology/summary': 'http://storm/',
      'http://storm/ui/topology.html?id=orders-1-2#top': 'http://storm/ui/',
      'http://kube/api/v1/namespaces/n/services/ui/proxy/': 'http://kube/api/v1/namespaces/n/services/ui/proxy/',
    };
    for (const [address, root] of Object.entries(roots)) assert.equal(uiRoot(address).href, root);
  });

  it('escapes ids for URLs and for Markdown', () => {
    assert.equal(uiPageUrl('storm/ui', 'a&b-1-2'), 'http://storm/ui/topology.html?id=a%26b-1-2&window=600');
    assert.equal(uiPageUrl('storm', 't', 'a (b)'), 'http://storm/component.html?id=a%20%28b%29&topology_id=t&window=600');
  });

  it('takes only web links to logs, without credentials', () => {
    assert.equal(
      workerLogUrl('https://u:p@node:8000/log?file=t%2F1%2Fw.log&token=x'),
      'https://node:8000/log?file=t%2F1%2Fw.log',
    );
    for (const link of ['command:run?file=x', 'file:///log?file=x', 'http://:8000/log?file=x', '', null]) {
      assert.equal(workerLogUrl(link), undefined);
    }
  });
});
