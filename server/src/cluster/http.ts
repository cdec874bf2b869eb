import { validateHeaderName, validateHeaderValue } from 'node:http';
import { Agent } from 'node:https';
import type { SecureContext } from 'node:tls';
import axios, { isAxiosError, type AxiosInstance, type AxiosResponse } from 'axios';
import pLimit from 'p-limit';
import { withDeadline } from './deadline';
import { ClusterError, interruption, networkFailure } from './errors';
import { uiRoot } from './links';
import { ForwardProxy, type ProxySettings } from './proxy';
import { secureContextOf, type TlsSettings } from './tls';

export interface UiConnection {
  /** The UI's address, or that of any of its pages. */
  readonly url: string;
  readonly basic?: { readonly username: string; readonly password: string };
  readonly bearer?: string;
  readonly cookie?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly tls?: TlsSettings;
  /** Also trusts the operating system's authorities. */
  readonly systemCertificates?: boolean;
  readonly proxy?: ProxySettings;
  /** For one request, from connecting to the last byte. */
  readonly timeoutMs?: number;
  /** After decompression. */
  readonly maxReplyBytes?: number;
}

const TIMEOUT_MS = 15_000;
const MAX_REPLY_BYTES = 16 << 20;
const MAX_REDIRECTS = 3;
const CONCURRENCY = 4;
/** As Node's own agent has it. */
const IDLE_MS = 5000;

function headersOf({ basic, bearer, cookie, headers }: UiConnection): Record<string, string> {
  const all = {
    Accept: 'application/json',
    ...headers,
    ...(basic && { Authorization: `Basic ${Buffer.from(`${basic.username}:${basic.password}`).toString('base64')}` }),
    ...(bearer && { Authorization: `Bearer ${bearer.trim()}` }),
    ...(cookie && { Cookie: cookie.trim() }),
  };
  try {
    for (const [name, value] of Object.entries(all)) {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    }
  } catch {
    throw new ClusterError('settings', 'A header, token or cookie has a character that HTTP does not allow.');
  }
  return all;
}

function loginIn({ basic, bearer, cookie, headers = {} }: UiConnection): string | undefined {
  if (bearer) return 'token';
  if (basic) return 'user name and password';
  if (cookie) return 'cookie';
  return Object.keys(headers).length > 0 ? 'header' : undefined;
}

/** GETs JSON from one Storm UI, and from no other origin. */
export class UiHttp {
  readonly root: URL;
  readonly peer: string;
  private readonly client: AxiosInstance;
  private readonly secureContext: SecureContext | undefined;
  private readonly proxy: ForwardProxy | undefined;
  private readonly limit = pLimit(CONCURRENCY);

  constructor(private readonly connection: UiConnection) {
    this.root = uiRoot(connection.url);
    this.peer = `The Storm UI at ${this.root.host}`;
    const { tls, systemCertificates, proxy } = connection;
    this.secureContext = tls || this.root.protocol === 'https:' ? secureContextOf(tls ?? {}, systemCertificates) : undefined;
    this.proxy = proxy && new ForwardProxy(proxy, this.root, systemCertificates);
    this.client = axios.create({
      adapter: 'http',
      headers: headersOf(connection),
      httpsAgent: new Agent({ secureContext: this.secureContext, keepAlive: true, timeout: IDLE_MS }),
      maxContentLength: connection.maxReplyBytes ?? MAX_REPLY_BYTES,
      // Followed by hand: custom headers and the client certificate are credentials too.
      maxRedirects: 0,
      // The proxy comes with the connection, so that its failures can be told apart.
      proxy: false,
      responseType: 'text',
      validateStatus: null,
    });
  }

  /** The reply may hold secrets: pick from it, and never keep or show it. */
  get(path: string, signal?: AbortSignal, timeoutMs = this.connection.timeoutMs ?? TIMEOUT_MS): Promise<unknown> {
    const url = new URL(`api/v1/${path}`, this.root);
    return this.limit(() => withDeadline(timeoutMs, signal, (deadline) => this.follow(url, deadline, MAX_REDIRECTS)));
  }

  notStorm(): ClusterError {
    return new ClusterError('not-storm', `${this.root.href} does not answer like a Storm UI. Check the address and its path.`);
  }

  private async follow(url: URL, signal: AbortSignal, redirectsLeft: number): Promise<unknown> {
    const agent = this.proxy?.agent(signal, this.secureContext);
    const reply = await this.client
      .get<string>(url.href, { signal, httpAgent: agent, httpsAgent: agent })
      .catch((error: unknown) => {
        const silent = this.proxy ? `The ${this.proxy.name}, or the Storm UI behind it,` : this.peer;
        throw signal.aborted ? interruption(signal, silent) : this.explain(error);
      });
    const proxyFailure = this.proxy?.failureIn(reply);
    if (proxyFailure) throw proxyFailure;
    const location: unknown = reply.headers.location;
    if (reply.status < 300 || reply.status >= 400 || typeof location !== 'string') return this.parse(reply);

    const target = URL.parse(location, url.href);
    if (target?.origin !== this.root.origin) {
      const where = target?.host ? `${target.protocol}//${target.host}` : 'another address';
      const advice = "If that is the UI, connect to it instead; if it is a login page, give the session's cookie or a token.";
      throw new ClusterError('redirect', `${this.peer} redirects to ${where}, which was not contacted. ${advice}`);
    }
    if (redirectsLeft === 0) throw new ClusterError('redirect', `${this.peer} redirects in a loop. The login may have expired.`);
    return this.follow(new URL(`${target.origin}${target.pathname}${target.search}`), signal, redirectsLeft - 1);
  }

  private parse({ status, headers, data }: AxiosResponse<string>): unknown {
    if (status === 401) {
      const advice = /negotiate/i.test(String(headers['www-authenticate']))
        ? "It asks for Kerberos: give a signed-in session's cookie, or load a snapshot."
        : 'Check the credentials.';
      const login = loginIn(this.connection);
      throw new ClusterError('unauthorized', `${this.peer} ${login ? `refused the ${login}` : 'wants a login'} (401). ${advice}`);
    }
    if (status === 403) throw new ClusterError('forbidden', `${this.peer} does not let this user see that (403).`);
    if (status === 404) throw this.notStorm();
    if (status === 502 || status === 504)
      throw new ClusterError('server', `The gateway at ${this.root.host} could not reach the Storm UI behind it (${status}).`);
    if (status !== 200) {
      const advice = status === 500 ? ' Nimbus may be down.' : '';
      throw new ClusterError('server', `${this.peer} answered with status ${status}.${advice}`);
    }
    try {
      return JSON.parse(data);
    } catch {
      if (/^\s*\{/.test(data)) throw new ClusterError('server', `${this.peer} sent a reply that is cut short or garbled.`);
      if (!/^\s*</.test(data)) throw this.notStorm();
      throw new ClusterError(
        'web-page',
        `${this.peer} sent a web page, perhaps to log in. Check the address and the credentials.`,
      );
    }
  }

  private explain(error: unknown): ClusterError {
    const { code, message, cause } = isAxiosError(error) ? error : { code: undefined, message: '', cause: undefined };
    if (cause instanceof ClusterError) return cause;
    if (message.startsWith('maxContentLength'))
      return new ClusterError('too-large', `${this.peer} sent a reply that is too large.`);
    const proxyFailure = this.proxy?.socketFailure(code);
    if (proxyFailure) return proxyFailure;
    if (code?.startsWith('HPE_')) return this.notStorm();
    return networkFailure(code, this.peer) ?? new ClusterError('unreachable', `${this.peer} closed the connection early.`);
  }
}
