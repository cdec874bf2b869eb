import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import { inspect } from 'node:util';
import { StormUi } from '../../../server/src/cluster/storm-ui';
import { routed } from '../../../server/src/host/network';
import { selfSignedCertificate } from '../../support/certificate';
import { closeServers, failureOf, listen, serve } from './stand-in';

describe('the choice of a proxy', () => {
  const proxyOf = (url, network = {}, environment = {}) => routed({ url }, network, environment).proxy?.url;

  it("takes the editor's setting, or else the variable for the scheme", () => {
    const environment = { HTTP_PROXY: 'plain', https_proxy: 'secure' };
    assert.equal(proxyOf('http://ui', { proxy: 'own' }, environment), 'own');
    assert.equal(proxyOf('http://ui', { proxy: '' }, environment), 'plain');
    assert.equal(proxyOf('https://ui', { proxy: 'own', proxySupport: 'off' }, environment), 'secure');
    assert.equal(proxyOf('https://ui', {}, { HTTP_PROXY: 'plain' }), undefined);
  });

  it('goes round it for loopback and for the hosts that are exempt', () => {
    const noProxy = ['corp.example', '*.lab', 'one:8080', '10.0.0.0/8', '[fd00::1]:80', '11.0.0.0/99', ''];
    const direct = [
      'localhost:1',
      '127.0.0.2',
      '[::1]',
      'corp.example',
      'ui.corp.example',
      'a.lab',
      'one:8080',
      '10.1.2.3',
      '[fd00::1]',
    ];
    const proxied = ['notcorp.example', 'one:8081', '11.0.0.1', '[fd00::2]', '127.0.0.1.example'];
    for (const [network, environment] of [[{ proxy: 'p', noProxy }], [{}, { http_proxy: 'p', NO_PROXY: noProxy.join(', ') }]])
      assert.deepEqual(
        [...direct, ...proxied].filter((host) => proxyOf(`http://${host}`, network, environment)),
        proxied,
      );
  });
});

// A real proxy is in test/storm/proxies.ts.
describe("a proxy's failure", () => {
  afterEach(closeServers);
  const list = (scheme, proxy, more = {}) => new StormUi({ url: `${scheme}://127.0.0.1:1`, proxy, ...more }).listTopologies();
  const answering = (reply) => listen(net.createServer((socket) => socket.once('data', () => socket.end(reply))));

  for (const scheme of ['http', 'https']) {
    it(`is not blamed on an ${scheme} UI, and repeats no password`, async () => {
      const closed = net.createServer();
      const proxies = [await listen(closed), await answering('')];
      for (const status of [302, 403, 407, 502, 503].slice(scheme === 'http' ? 1 : 0))
        proxies.push(await answering(`HTTP/1.1 ${status} No\r\nContent-Length: 6\r\n\r\nSECRET`));
      await once(closed.close(), 'close');
      for (const proxy of proxies) {
        const error = await failureOf(list(scheme, { url: `http://ops:SECRET@${proxy}` }));
        assert.ok(error.message.startsWith(`The proxy at ${proxy}`), error.message);
        assert.doesNotMatch(inspect(error), /SECRET/);
      }
    });

    it(`hangs up on a silent proxy before an ${scheme} UI`, async () => {
      const server = net.createServer((socket) => socket.resume());
      const url = await listen(server);
      const hungUp = once(server, 'connection').then(([socket]) => once(socket, 'close'));
      assert.match((await failureOf(list(scheme, { url }, { timeoutMs: 100 }))).message, /^The proxy at .* did not answer/);
      await hungUp;
    });
  }

  it("leaves the UI's own errors to the UI", async () => {
    const { url } = await serve((_, response) => response.writeHead(500).end('{"error":"500 Server Error"}'));
    assert.match((await failureOf(list('http', { url }))).message, /^The Storm UI .* Nimbus/);
  });

  it("checks the proxy's certificate unless told not to, and sends the given authorization", async () => {
    const { url, requests } = await serve((_, response) => response.end('{"topologies":[]}'), await selfSignedCertificate());
    assert.match((await failureOf(list('http', { url }))).message, /^The proxy .* not trusted/);
    await list('http', { url, isStrict: false, authorization: 'Bearer abc' });
    assert.deepEqual(
      requests.map(({ headers }) => headers['proxy-authorization']),
      ['Bearer abc'],
    );
  });

  it('refuses settings that cannot work, without repeating them', () => {
    const wrong = [
      { url: 'socks5://SECRET:1' },
      { url: 'http://SECRET:12/3@127.0.0.1:1' },
      { url: '127.0.0.1:1', authorization: 'SECRET\nX: y' },
    ];
    for (const proxy of wrong)
      assert.throws(
        () => list('http', proxy),
        (error: Error) => !inspect(error).includes('SECRET'),
      );
  });
});
