import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo, Server, Socket } from 'node:net';
import path from 'node:path';
import { ClusterError } from '../../../server/src/cluster/errors';
import { StormUi } from '../../../server/src/cluster/storm-ui';

/** Replies by path and query, from one moment of a real cluster. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests read and edit the UI's JSON freely
export type Scene = Record<string, { status: number; body: any }>;

export const RECORDED_LINES = ['1.2', '2.8'];

export const recordingFile = (line: string) => path.join(__dirname, 'recordings', `storm-${line}.json`);

/** A copy that the test may change. */
export function scene(line: string, name: string): Scene {
  return JSON.parse(fs.readFileSync(recordingFile(line), 'utf8')).scenes[name];
}

export function topologyPage(replies: Scene) {
  return Object.entries(replies).find(([url]) => /topology\/[^/]+\?/.test(url))![1].body;
}

export function componentPage(replies: Scene, id: string) {
  return Object.entries(replies).find(([url]) => url.includes(`/component/${encodeURIComponent(id)}?`))![1].body;
}

export function replay(replies: Scene, basePath = ''): http.RequestListener {
  return (request, response) => {
    const reply = request.url!.startsWith(basePath) ? replies[request.url!.slice(basePath.length)] : undefined;
    response.writeHead(reply?.status ?? 404, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply?.body));
  };
}

const cleanUps: (() => void)[] = [];

/** For `afterEach`. */
export function closeServers() {
  for (const cleanUp of cleanUps.splice(0)) cleanUp();
}

/** Listens on loopback until `closeServers`, and returns host:port. */
export async function listen(server: Server) {
  server.on('connection', (socket: Socket) => cleanUps.push(() => socket.destroy()));
  cleanUps.push(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function serve(handler: http.RequestListener, tls?: https.ServerOptions) {
  const requests: http.IncomingMessage[] = [];
  const server = (tls ? https.createServer(tls) : http.createServer()).on('request', (request, response) => {
    requests.push(request);
    handler(request, response);
  });
  return { url: `${tls ? 'https' : 'http'}://${await listen(server)}`, requests, server };
}

export async function uiOf(replies: Scene) {
  return new StormUi(await serve(replay(replies)));
}

export async function failureOf(work: Promise<unknown>) {
  const error = await work.then(
    () => assert.fail('It should have failed.'),
    (error) => error,
  );
  assert.ok(error instanceof ClusterError, error);
  return error;
}
