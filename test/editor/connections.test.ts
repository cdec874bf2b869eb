import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { selfSignedCertificate } from '../support/certificate';
import { folderWith } from '../support/folder';
import { until } from '../support/until';
import { closeServers, replay, scene, serve, topologyPage } from '../unit/cluster/stand-in';
import { describeInWorkbench } from './workbench';

describe('connections', () => {
  const systemAuthorities = join(folderWith(), 'authorities.pem');
  const settings = { 'http.noProxy': ['other.test'] };
  const replies = scene('2.8', 'orders');
  const asking = (authorization) => (request, response) =>
    !request.url.startsWith('/api/')
      ? response.writeHead(404).end()
      : request.headers.authorization === authorization
        ? replay(replies)(request, response)
        : response.writeHead(401).end();
  let dev, prod, proxy;

  before(async () => {
    const identity = await selfSignedCertificate();
    writeFileSync(systemAuthorities, identity.cert);
    dev = await serve(asking(`Basic ${btoa('ops:dev-secret')}`));
    prod = await serve(asking('Bearer prod-secret'), identity);
    proxy = await serve((_, response) => response.writeHead(407).end());
    settings['http.proxy'] = proxy.url;
  });
  after(closeServers);

  describeInWorkbench(
    'in code-server',
    { file: 'live/orders.yaml', settings, env: { SSL_CERT_FILE: systemAuthorities } },
    (it) => {
      const statusItem = (page, text) => page.locator('.statusbar-item', { hasText: text });
      const stateIs = (page, text) => page.locator('[id$="stormFlux.cluster"]', { hasText: text }).waitFor();
      const prompt = (page, text) => page.locator('.quick-input-widget', { hasText: text }).waitFor();
      const settingsPath = (folder) => join(folder, 'live', '.storm-flux.yaml');
      async function useProfile(page, user, name) {
        await user.command('Storm: Select Profile');
        await user.choose(name);
        await statusItem(page, `· ${name}`).waitFor();
      }

      it("shows no password of the settings' address, and leads from each failure to its cure", async ({
        page,
        user,
        folder,
        screenshot,
      }) => {
        const url = `${dev.url.replace('//', '//ops:old-secret@')}/wrong`;
        writeFileSync(settingsPath(folder), `profiles:\n  dev:\n    cluster:\n      url: ${url}\n  prod:\n    cores: 4\n`);
        await stateIs(page, 'Connect');
        await user.command('Storm: Connect to Cluster');
        await prompt(page, 'Connect orders.yaml (dev)');
        assert.equal(await page.locator('.quick-input-box input').inputValue(), `${dev.url}/wrong`);
        assert.doesNotMatch(await page.content(), /old-secret/);
        await page.keyboard.press('Enter');
        await prompt(page, 'does not answer like a Storm UI');
        await screenshot('connect-404');

        await user.answer('does not answer like a Storm UI', 'storm-ui.test');
        await prompt(page, `The proxy at ${new URL(proxy.url).host} wants a login`);
        await screenshot('connect-proxy');
        await user.answer('The proxy at', dev.url);
        for (const [reason, password] of [
          ['wants a login (401)', 'wrong'],
          ['refused the user name and password', 'dev-secret'],
        ]) {
          await prompt(page, reason);
          await screenshot(`connect-${password}`);
          await user.pick('User name and password');
          await user.answer(/User name \(/, 'ops');
          await user.answer(/Password \(/, password);
        }
        await stateIs(page, 'Live');
        await screenshot('connect-live');
      });

      it("trusts the system's authorities, and takes the topology from a pasted page", async ({ page, user, folder }) => {
        const file = join(folder, 'live', 'orders.yaml');
        writeFileSync(file, readFileSync(file, 'utf8').replace('name: orders', 'name: renamed'));
        await user.line(/name:\srenamed/).waitFor();
        await useProfile(page, user, 'prod');
        await stateIs(page, 'Connect');
        await user.command('Storm: Connect to Cluster');
        await user.answer('address of the Storm UI', `${prod.url}/topology.html?id=${topologyPage(replies).id}`);
        await prompt(page, 'wants a login');
        await user.choose('Bearer token');
        await user.answer(/Token \(/, 'prod-secret');
        await stateIs(page, 'Live');
        const saved = await until(
          'the settings to be saved',
          () => parse(readFileSync(settingsPath(folder), 'utf8')).profiles.prod.topologies,
        );
        assert.deepEqual(saved, { 'orders.yaml': { cluster: { url: prod.url, topology: 'orders' } } });
        assert.doesNotMatch(readFileSync(settingsPath(folder), 'utf8'), /dev-secret|prod-secret/);
      });

      it("asks which topology is meant, and disconnects dev without prod's credentials", async ({ page, user, screenshot }) => {
        await useProfile(page, user, 'dev');
        await stateIs(page, 'No data');
        await statusItem(page, 'No data').click();
        await user.choose('Choose the running topology');
        await user.pick('orders');
        await stateIs(page, 'Live');
        await statusItem(page, 'Live').click();
        await screenshot('cluster-menu');
        await user.choose('Disconnect');
        await stateIs(page, 'Connect');
        await useProfile(page, user, 'prod');
        await stateIs(page, 'Live');
      });

      it('keeps a loaded snapshot to its profile, and closes it', async ({ page, user, screenshot }) => {
        await user.command('Storm: Load Snapshot');
        await user.choose('orders.snapshot.json');
        await stateIs(page, 'Snapshot');
        await useProfile(page, user, 'dev');
        await stateIs(page, 'Connect');
        await useProfile(page, user, 'prod');
        await stateIs(page, 'Snapshot');
        await statusItem(page, 'Snapshot').click();
        await user.pick('Close the snapshot');
        await stateIs(page, 'Live');
        await screenshot('snapshot-closed');
      });

      it('stays disconnected through a rename, while another topology keeps the sign-in', async ({ page, user, folder }) => {
        cpSync(join(folder, 'live', 'orders.yaml'), join(folder, 'live', 'billing.yaml'));
        writeFileSync(settingsPath(folder), `profiles:\n  prod:\n    cluster:\n      url: ${prod.url}\n      topology: orders\n`);
        await page.locator('.explorer-item', { hasText: 'billing.yaml' }).waitFor();
        await user.command('Storm: Disconnect from Cluster');
        await page.locator('.notification-toast', { hasText: 'since billing.yaml (prod) uses it' }).waitFor();
        await page.locator('.explorer-item', { hasText: /^orders\.yaml/ }).click();
        await page.keyboard.press('F2');
        await page.locator('.explorer-item input:focus').waitFor();
        await page.keyboard.type('sales\n');
        await page.locator('[id$="stormFlux.cluster"][aria-label*="sales.yaml (prod)"][aria-label*="not contacted"]').waitFor();
      });
    },
  );
});
