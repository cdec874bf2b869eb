import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import { inspect } from 'node:util';
import { gzipSync } from 'node:zlib';
import { StormUi } from '../../../server/src/cluster/storm-ui';
import { selfSignedCertificate } from '../../support/certificate';
import { closeServers, failureOf, listen, replay, scene, serve } from './stand-in';

describe('the connection to the Storm UI', () => {
  afterEach(closeServers);
  const orders = () => replay(scene('2.8', 'orders'));
  const list = (connection) => new StormUi(connection).listTopologies();
  const credentials = { bearer: 'SECRET-token', cookie: 'session=SECRET', headers: { 'X-Api-Key': 'SECRET-key' } };

  it("keeps a proxy's base path, and only ever GETs", async () => {
    const { url, requests } = await serve(replay(scene('2.8', 'orders'), '/gateway/storm'));
    const { components } = await new StormUi({ url: `${url}/gateway/storm/index.html` }).measure('orders');
    assert.equal(components.length, 5);
    assert.deepEqual([...new Set(requests.map(({ method }) => method))], ['GET']);
  });

  it('sends each kind of credential', async () => {
    const { url, requests } = await serve(orders());
    await list({ url, ...credentials });
    await list({ url, basic: { username: 'ops', password: 'pä:ss' } });
    const [{ headers }, basic] = requests;
    assert.deepEqual(
      [headers.authorization, headers.cookie, headers['x-api-key']],
      ['Bearer SECRET-token', 'session=SECRET', 'SECRET-key'],
    );
    assert.equal(basic.headers.authorization, 'Basic b3BzOnDDpDpzcw==');
  });

  it('refuses settings that cannot work, without repeating them', () => {
    const url = 'http://127.0.0.1:1';
    const wrong = [
      { url: 'http://ops:SECRET@127.0.0.1:1' },
      { url: 'file:///SECRET' },
      { url: '' },
      { url, bearer: 'SECRET\nX: y' },
      { url, headers: { 'SECRET name': 'x' } },
      { url, tls: { ca: '/a/path/to/SECRET.pem' } },
      { url, tls: { key: 'SECRET' } },
      { url, tls: { key: 'SECRET', cert: 'SECRET' } },
    ];
    for (const connection of wrong) {
      assert.throws(
        () => new StormUi(connection),
        (error: { kind: string }) => error.kind === 'settings' && !inspect(error).includes('SECRET'),
      );
    }
  });

  const faults = [
    ['401', 'unauthorized', /refused the token.*Check the credentials/, (response) => response.writeHead(401).end('SECRET')],
    ['Kerberos', 'unauthorized', /Kerberos/, (response) => response.writeHead(401, { 'WWW-Authenticate': 'Negotiate' }).end()],
    ['403', 'forbidden', /403/, (response) => response.writeHead(403).end('SECRET')],
    ['404', 'not-storm', /its path/, (response) => response.writeHead(404).end('SECRET')],
    ['500', 'server', /Nimbus/, (response) => response.writeHead(500).end('{"errorMessage":"SECRET"}')],
    ['502', 'server', /502/, (response) => response.writeHead(502).end('<html>SECRET')],
    ['a login page', 'web-page', /log in/, (response) => response.end('\n<!DOCTYPE html><input value="SECRET">')],
    ["another service's JSON", 'not-storm', /like a Storm UI/, (response) => response.end('{"status":"SECRET"}')],
    ['JSON that stops short', 'server', /cut short/, (response) => response.end('{"topologies":[{"id":"SECRET')],
    ['a broken connection', 'unreachable', /closed/, (response) => response.write('{"SECRET', () => response.destroy())],
    ['a huge reply', 'too-large', /too large/, (response) => response.end(`"${'SECRET'.repeat(20_000)}"`)],
    [
      'a small reply that unpacks to a huge one',
      'too-large',
      /too large/,
      (response) => response.writeHead(200, { 'Content-Encoding': 'gzip' }).end(gzipSync(`"${'SECRET'.repeat(20_000)}"`)),
    ],
    ['a redirect loop', 'redirect', /loop/, (response) => response.writeHead(302, { Location: '/login?SECRET' }).end()],
  ] as const;
  for (const [name, kind, words, answer] of faults) {
    it(`explains ${name}, with no secret and none of the reply`, async () => {
      const { url } = await serve((_, response) => answer(response));
      const error = await failureOf(list({ url, ...credentials, maxReplyBytes: 50_000 }));
      assert.equal(error.kind, kind);
      assert.match(error.message, words);
      assert.doesNotMatch(inspect(error, { depth: null }), /SECRET/);
    });
  }

  it('explains a closed port, and a server that does not speak HTTP', async () => {
    const { url, server } = await serve(orders());
    await once(server.close(), 'close');
    assert.match((await failureOf(list({ url }))).message, /refused the connection/);
    const other = await listen(net.createServer((socket) => socket.resume().end('SSH-2.0\r\n')));
    assert.equal((await failureOf(list({ url: other }))).kind, 'not-storm');
  });

  it('gives up on a server that is silent, or that drips its reply', async () => {
    const drip = (_, response) => {
      const timer = setInterval(() => response.write(' '), 5);
      response.on('close', () => clearInterval(timer));
    };
    for (const handler of [() => undefined, drip]) {
      const { url } = await serve(handler);
      assert.equal((await failureOf(list({ url, timeoutMs: 50 }))).kind, 'timeout');
    }
  });

  it('hangs up when aborted', async () => {
    const { url, server } = await serve(() => undefined);
    const controller = new AbortController();
    const failure = failureOf(new StormUi({ url }).measure('orders', controller.signal));
    const [, response] = await once(server, 'request');
    controller.abort();
    await once(response, 'close');
    assert.equal((await failure).kind, 'aborted');
  });

  it('has at most four requests open', async () => {
    const answer = orders();
    let [open, most] = [0, 0];
    const { url } = await serve((request, response) => {
      most = Math.max(most, ++open);
      setTimeout(() => {
        open--;
        answer(request, response);
      }, 5);
    });
    const ui = new StormUi({ url });
    await Promise.all([ui.measure('orders'), ui.measure('orders')]);
    assert.ok(most <= 4, `${most} were open.`);
  });

  it('follows a redirect within the origin', async () => {
    const moved = replay(scene('2.8', 'orders'), '/moved');
    const { url, requests } = await serve((request, response) =>
      request.url.startsWith('/moved')
        ? moved(request, response)
        : response.writeHead(307, { Location: `/moved${request.url}` }).end(),
    );
    assert.equal((await list({ url, ...credentials }))[0].name, 'orders');
    assert.equal(requests[1].headers['x-api-key'], 'SECRET-key');
  });

  it('never contacts another origin', async () => {
    const other = await serve(orders());
    const { url } = await serve((_, response) => response.writeHead(302, { Location: `${other.url}/login?state=SECRET` }).end());
    const error = await failureOf(list({ url, ...credentials }));
    assert.equal(error.kind, 'redirect');
    assert.ok(error.message.includes(other.url) && !error.message.includes('SECRET'));
    assert.equal(other.requests.length, 0);
  });

  it('trusts a custom CA, and only that', async () => {
    const [identity, stranger] = await Promise.all([selfSignedCertificate(), selfSignedCertificate()]);
    const { url, requests } = await serve(orders(), identity);
    for (const tls of [undefined, { ca: stranger.cert }]) assert.equal((await failureOf(list({ url, tls }))).kind, 'tls');
    assert.equal(requests.length, 0);
    assert.equal((await list({ url, tls: { ca: identity.cert } })).length, 1);
  });

  it('presents a client certificate', async () => {
    const [identity, client] = await Promise.all([selfSignedCertificate(), selfSignedCertificate()]);
    const { url } = await serve(orders(), { ...identity, ca: client.cert, requestCert: true });
    assert.match((await failureOf(list({ url, tls: { ca: identity.cert } }))).message, /client certificate/);
    assert.equal((await list({ url, tls: { ca: identity.cert, ...client } })).length, 1);
  });

  it('explains https to a plain port', async () => {
    const { url } = await serve(orders());
    assert.equal((await failureOf(list({ url: url.replace('http', 'https') }))).kind, 'tls');
  });
});
