import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import tls from 'node:tls';
import { readPartitions } from '../../../server/src/cluster/kafka';
import { selfSignedCertificate } from '../../support/certificate';
import { closeServers, failureOf, listen } from './stand-in';

// What a working broker answers is tested against a real one, in test/storm/rig.test.ts.
describe('reading partitions from a faulty broker', () => {
  afterEach(closeServers);
  const failure = (connection, signal?) => failureOf(readPartitions(connection, ['orders'], signal));

  it('refuses addresses that are not host:port', async () => {
    for (const brokers of [[], ['kafka'], ['127.0.0.1:99999'], ['${brokers}'], ['::1:9092'], ['[kafka]:9092']])
      assert.equal((await failure({ brokers })).kind, 'settings');
  });

  it('explains a closed port', async () => {
    const server = net.createServer();
    const broker = await listen(server);
    await once(server.close(), 'close');
    assert.match((await failure({ brokers: [`PLAINTEXT://${broker}`] })).message, /refused the connection/);
  });

  it('reaches an IPv6 address', async () => {
    const server = net.createServer((socket) => socket.destroy());
    // This is 127.0.0.1, which a machine has even where it has no ::1.
    const broker = (await listen(server)).replace('127.0.0.1', '[::ffff:127.0.0.1]');
    const [, { kind }] = await Promise.all([once(server, 'connection'), failure({ brokers: [broker] })]);
    assert.equal(kind, 'unreachable');
  });

  it('gives up on a silent one', async () => {
    const brokers = [await listen(net.createServer((socket) => socket.resume()))];
    assert.equal((await failure({ brokers, timeoutMs: 50 })).kind, 'timeout');
  });

  it('hangs up when aborted', async () => {
    const server = net.createServer();
    const controller = new AbortController();
    const failed = failure({ brokers: [await listen(server)] }, controller.signal);
    const [socket] = await once(server, 'connection');
    await once(socket, 'data');
    controller.abort();
    await once(socket, 'close');
    assert.equal((await failed).kind, 'aborted');
  });

  it('suggests TLS or SASL when the broker hangs up', async () => {
    const brokers = [await listen(net.createServer((socket) => socket.once('data', () => socket.end())))];
    assert.match((await failure({ brokers })).message, /TLS or SASL/);
  });

  it('does not trust an unknown certificate', async () => {
    const brokers = [await listen(tls.createServer(await selfSignedCertificate()))];
    assert.match((await failure({ brokers, tls: {} })).message, /not trusted/);
  });
});
