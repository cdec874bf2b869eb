// Real proxies on loopback, each with a login: Tinyproxy as a company's forward proxy, and nginx as a gateway.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { selfSignedCertificate } from '../../support/certificate';
import { freePorts, isListening, LOOPBACK, waitFor } from './jvms';

/** A name that only the forward proxy knows, since loopback addresses go round a proxy. */
export const BEHIND_PROXY = 'storm-ui.test';
export const PROXY_LOGIN = { username: 'staff', password: 'proxy-pw.1' };
export const GATEWAY_LOGIN = { username: 'ops', password: 'gateway päss' };

async function start(command: string, args: string[], port: number) {
  // With no more than PATH, no proxy of the machine's own can come into it.
  const child = spawn(command, args, { env: { PATH: process.env.PATH }, stdio: ['ignore', 'ignore', 'inherit'] });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  const stop = () => (child.kill('SIGKILL'), exited);
  await waitFor(command, () => isListening(port), 30_000).catch((error) => stop().then(() => Promise.reject(error)));
  return { pid: child.pid, stop };
}

/** The gateway serves the UI under /storm, over http and https, and has nothing behind /down. */
export async function startProxies(uiUrl: string, directory: string) {
  const [proxyPort, plainPort, securePort, closedPort] = await freePorts(4);
  const write = (name: string, text: string) => {
    fs.writeFileSync(path.join(directory, name), text);
    return path.join(directory, name);
  };
  const { cert, key } = await selfSignedCertificate();
  const nginxConfig = `
    user ${os.userInfo().username}; daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off;
      ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path nginx-temp;`).join(' ')}
      server {
        listen ${LOOPBACK}:${plainPort};
        listen ${LOOPBACK}:${securePort} ssl;
        ssl_certificate "${write('gateway.pem', cert)}";
        ssl_certificate_key "${write('gateway.key', key)}";
        auth_basic Storm;
        auth_basic_user_file "${write('gateway.users', `${GATEWAY_LOGIN.username}:{PLAIN}${GATEWAY_LOGIN.password}\n`)}";
        location /storm/ { proxy_pass ${uiUrl}/; }
        location /down/ { proxy_pass http://${LOOPBACK}:${closedPort}/; }
      }
    }`;
  const tinyproxyConfig = [
    `Listen ${LOOPBACK}`,
    `Port ${proxyPort}`,
    'LogLevel Critical',
    `BasicAuth ${PROXY_LOGIN.username} ${PROXY_LOGIN.password}`,
    `ConnectPort ${securePort}`,
    `ConnectPort ${closedPort}`,
    `Upstream http ${LOOPBACK}:${plainPort} "${BEHIND_PROXY}"`,
  ];

  const nginx = process.env.NGINX_PREFIX ? path.join(process.env.NGINX_PREFIX, 'sbin', 'nginx') : 'nginx';
  const gateway = await start(nginx, ['-p', directory, '-e', 'nginx.log', '-c', write('nginx.conf', nginxConfig)], securePort);
  const proxy = await start(
    'tinyproxy',
    ['-d', '-c', write('tinyproxy.conf', `${tinyproxyConfig.join('\n')}\n`)],
    proxyPort,
  ).catch((error) => gateway.stop().then(() => Promise.reject(error)));
  return {
    proxy: `${LOOPBACK}:${proxyPort}`,
    plain: `http://${LOOPBACK}:${plainPort}`,
    secure: `https://${LOOPBACK}:${securePort}`,
    closed: `${LOOPBACK}:${closedPort}`,
    ca: cert,
    pids: [gateway.pid, proxy.pid],
    stop: () => Promise.all([gateway.stop(), proxy.stop()]),
  };
}
