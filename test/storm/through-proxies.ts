import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { StormUi } from '../../server/src/cluster/storm-ui';
import { startEditor } from '../support/editor';
import { COMMAND } from '../support/folder';
import type { Rig } from './rig';
import { BEHIND_PROXY, GATEWAY_LOGIN, PROXY_LOGIN, startProxies } from './rig/proxies';
import { ORDERS } from './topologies';

/** Reads a rig's UI, which runs `orders`, through a real gateway and a real forward proxy. */
export function describeProxies(rigOf: () => Rig, listeningAddresses: (pids: number[]) => string[]) {
  describe('behind real proxies', () => {
    let proxies: Awaited<ReturnType<typeof startProxies>>;
    before(async () => (proxies = await startProxies(rigOf().uiUrl, rigOf().directory)));
    after(() => proxies?.stop());

    const proxyUrl = (password = PROXY_LOGIN.password) => `http://${PROXY_LOGIN.username}:${password}@${proxies.proxy}`;
    const measure = (url: string, more = {}) =>
      new StormUi({ url, basic: GATEWAY_LOGIN, tls: { ca: proxies.ca }, timeoutMs: 60_000, ...more }).measure('orders');
    const wrongLogin = { basic: { ...GATEWAY_LOGIN, password: 'wrong' } };

    it('has them listen on loopback only', () => {
      assert.deepEqual(
        listeningAddresses(proxies.pids).map((address) => address.replace(/:\d+$/, '')),
        Array(3).fill('127.0.0.1'),
      );
    });

    it("signs in to the gateway, and tells its failures from the UI's", async () => {
      const url = `${proxies.secure}/storm`;
      assert.equal((await measure(url)).topology.name, 'orders');
      await assert.rejects(measure(url, { basic: undefined }), /wants a login \(401\)/);
      await assert.rejects(measure(url, wrongLogin), /refused the user name and password/);
      await assert.rejects(measure(`${proxies.secure}/wrong`), { kind: 'not-storm' });
      await assert.rejects(measure(`${proxies.secure}/down`), /The gateway at .* could not reach/);
    });

    for (const way of ['plain', 'secure'] as const) {
      it(`keeps the two logins apart on a ${way} connection`, async () => {
        const through = (url: string, more = {}) => measure(`${proxies[way]}/storm`, { proxy: { url }, ...more });
        assert.equal((await through(proxyUrl())).topology.name, 'orders');
        await assert.rejects(through(proxies.proxy), /The proxy at .* wants a login/);
        await assert.rejects(through(proxyUrl('wrong')), /The proxy at .* refused the login/);
        await assert.rejects(through(proxyUrl(), wrongLogin), /The Storm UI at .* refused the user name/);
      });
    }

    it("checks the UI's certificate in a tunnel, and says what the proxy cannot or will not reach", async () => {
      const proxy = { url: proxyUrl(), isStrict: false };
      await assert.rejects(measure(`${proxies.secure}/storm`, { proxy, tls: undefined }), /The Storm UI at .* not trusted/);
      await assert.rejects(measure(proxies.secure.replace('127.0.0.1', 'localhost'), { proxy }), /another host name/);
      for (const scheme of ['http', 'https'])
        await assert.rejects(measure(`${scheme}://${proxies.closed}`, { proxy }), /The proxy at .* could not reach/);
      await assert.rejects(measure(proxies.plain.replace('http', 'https'), { proxy }), /The proxy at .* does not allow/);
    });

    it("takes the command's proxy from the environment", async () => {
      const env = {
        HTTP_PROXY: proxyUrl(),
        STORM_FLUX_UI: `http://${BEHIND_PROXY}/storm`,
        STORM_FLUX_UI_USER: GATEWAY_LOGIN.username,
        STORM_FLUX_UI_PASSWORD: GATEWAY_LOGIN.password,
      };
      const { stdout } = await promisify(execFile)(process.execPath, [COMMAND, 'status', ORDERS], { env });
      assert.match(stdout, /^orders: live from storm-ui.test/);
    });

    it("takes the editor's from its settings", async () => {
      const editor = await startEditor({});
      try {
        const proxyAuthorization = `Basic ${btoa(`${PROXY_LOGIN.username}:${PROXY_LOGIN.password}`)}`;
        // These take the place of any in this machine's environment.
        const network = { proxy: `http://${proxies.proxy}`, noProxy: ['other.test'], proxyAuthorization };
        await editor.connection.sendNotification('stormFlux/setAccess', { uis: {}, brokers: {}, network });
        const { result } = await editor.request('stormFlux/testConnection', {
          url: `http://${BEHIND_PROXY}/storm`,
          basic: GATEWAY_LOGIN,
        });
        assert.ok(result.topologies.includes('orders'), result.failure?.message);
      } finally {
        await editor.stop();
      }
    });
  });
}
