import { once } from 'node:events';
import { validateHeaderValue, type Agent, type ClientRequest } from 'node:http';
import type { Socket } from 'node:net';
import { unescape } from 'node:querystring';
import { checkServerIdentity, type ConnectionOptions, type SecureContext } from 'node:tls';
import type { AxiosResponse } from 'axios';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { ClusterError, networkFailure } from './errors';
import { fields } from './fields';
import { secureContextOf } from './tls';

export interface ProxySettings {
  /** It may hold a user name and password. */
  readonly url: string;
  /** The Proxy-Authorization header. */
  readonly authorization?: string;
  /** False accepts any certificate of the proxy's own. The UI's is always checked. */
  readonly isStrict?: boolean;
}

const WAY_ROUND = 'To go round the proxy, list the host in http.noProxy or NO_PROXY.';

/** A forward proxy on the way to one UI. It tells its own failures from the UI's. */
export class ForwardProxy {
  readonly name: string;
  private readonly origin: string;
  private readonly authorization: string | undefined;
  private readonly tls: { rejectUnauthorized: boolean; secureContext: SecureContext | undefined };

  constructor(
    { url, authorization, isStrict = true }: ProxySettings,
    private readonly ui: URL,
    systemCertificates: boolean | undefined,
  ) {
    const text = url.includes('://') ? url : `http://${url}`;
    if (!/^https?:/i.test(text) || !URL.canParse(text) || /[/?#].*@/.test(text.replace('://', ''))) {
      throw new ClusterError('settings', `The proxy must look like http://host:3128. SOCKS is not supported. ${WAY_ROUND}`);
    }
    const { origin, host, protocol, username, password } = new URL(text);
    const login = Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64');
    this.name = `proxy at ${host}`;
    this.origin = origin;
    this.authorization = [authorization?.trim(), username && `Basic ${login}`].find(Boolean);
    this.tls = {
      rejectUnauthorized: isStrict,
      secureContext: protocol === 'https:' ? secureContextOf({}, systemCertificates) : undefined,
    };
    try {
      validateHeaderValue('Proxy-Authorization', this.authorization ?? '');
    } catch {
      throw new ClusterError('settings', 'http.proxyAuthorization has a character that HTTP does not allow.');
    }
  }

  /** For one request. Its socket ends with the signal, even while the proxy keeps it waiting. */
  agent(signal: AbortSignal, uiContext: SecureContext | undefined): Agent {
    const options = { ...this.tls, signal, headers: this.authorization ? { 'Proxy-Authorization': this.authorization } : {} };
    if (this.ui.protocol === 'http:') return new HttpProxyAgent(this.origin, options);

    const agent = new HttpsProxyAgent(this.origin, options);
    const openTunnel = agent.connect.bind(agent);
    agent.connect = async (request: ClientRequest, target): Promise<Socket> => {
      const uiTls: ConnectionOptions = {
        secureContext: uiContext,
        // The agent leaves out a host that is an IP address, and Node would then expect a certificate for localhost.
        checkServerIdentity: (_, certificate) => checkServerIdentity(target.host ?? '', certificate),
      };
      let status = 200;
      request.once('proxyConnect', ({ statusCode }: { statusCode: number }) => (status = statusCode));
      const socket = await openTunnel(request, { ...target, ...uiTls }).catch((error: unknown) => {
        throw status === 200 ? this.connectionFailure(fields(error).code) : this.refusal(status);
      });
      // The agent would pass the proxy's refusal off as the UI's reply.
      if (status !== 200) throw this.refusal(status);
      // Node 26 drops a socket that has bytes waiting when a request is given it, even those of the handshake.
      await once(socket, 'secureConnect', { signal });
      return socket;
    };
    return agent;
  }

  /** Without a tunnel, the only socket is the one to the proxy. */
  socketFailure(code: unknown): ClusterError | undefined {
    return this.ui.protocol === 'http:' ? this.connectionFailure(code) : undefined;
  }

  /** Without a tunnel, the proxy's replies come as the UI's do. The UI's own errors are JSON. */
  failureIn({ status, headers, data }: AxiosResponse<string>): ClusterError | undefined {
    if (this.ui.protocol !== 'http:') return undefined;
    // Tinyproxy answers a wrong password with 401. What it only passes on has a Via header.
    const isOwn = headers['x-squid-error'] !== undefined || (headers.via === undefined && /proxy/i.test(String(headers.server)));
    if (status === 407 || (status >= 400 && isOwn)) return this.refusal(status);
    if ((status !== 403 && status < 500) || /^\s*\{/.test(data)) return undefined;
    return new ClusterError(
      status === 403 ? 'forbidden' : 'server',
      `The ${this.name}, or a gateway behind it, answered with status ${status} in place of the Storm UI. ${WAY_ROUND}`,
    );
  }

  private connectionFailure(code: unknown): ClusterError {
    const failure = networkFailure(code, `The ${this.name}`);
    const words =
      failure?.kind === 'tls'
        ? `The ${this.name} has a certificate that is not trusted, or does not use TLS.`
        : (failure?.message ?? `The ${this.name} closed the connection early.`);
    return new ClusterError('proxy', `${words} ${WAY_ROUND}`);
  }

  private refusal(status: number): ClusterError {
    if (status === 407 || status === 401) {
      const fault = this.authorization ? 'refused the login' : 'wants a login';
      const advice = 'Put user:password@ before its host in the http.proxy setting, or in HTTP_PROXY or HTTPS_PROXY.';
      return new ClusterError('proxy-login', `The ${this.name} ${fault} (${status}). ${advice}`);
    }
    const fault = status >= 500 ? 'could not reach' : 'does not allow access to';
    return new ClusterError('proxy', `The ${this.name} ${fault} ${this.ui.host} (${status}). ${WAY_ROUND}`);
  }
}
