import { BlockList, isIP } from 'node:net';
import { urlToHttpOptions } from 'node:url';
import type { UiConnection } from '../cluster/http';

/** VS Code's `http.*` settings. It applies them to extensions, but not to a process that one starts. */
export interface NetworkSettings {
  readonly proxy?: string;
  readonly noProxy?: readonly string[];
  readonly proxyAuthorization?: string | null;
  readonly proxyStrictSSL?: boolean;
  readonly proxySupport?: string;
  readonly systemCertificates?: boolean;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** A proxy cannot reach this machine's end of an SSH tunnel. */
const LOOPBACK = ['localhost', '127.0.0.0/8', '::1'];

/** Adds the proxy and the authorities to a connection with a full URL. As in VS Code, a setting takes the place of the environment's. */
export function routed(ui: UiConnection, network: NetworkSettings = {}, environment: Environment = process.env): UiConnection {
  const root = new URL(ui.url);
  const settings = network.proxySupport === 'off' ? {} : network;
  const variable = (name: string): string | undefined => [environment[name], environment[name.toUpperCase()]].find(Boolean);
  const url = [settings.proxy?.trim(), variable(`${root.protocol.slice(0, -1)}_proxy`), variable('all_proxy')].find(Boolean);
  const exempt = settings.noProxy?.length ? settings.noProxy : (variable('no_proxy')?.split(/[\s,]+/) ?? []);
  const isDirect = url === undefined || [...LOOPBACK, ...exempt].some((entry) => covers(entry.trim().toLowerCase(), root));
  return {
    ...ui,
    systemCertificates: network.systemCertificates,
    proxy: isDirect
      ? undefined
      : { url, authorization: settings.proxyAuthorization ?? undefined, isStrict: settings.proxyStrictSSL },
  };
}

/** An entry is `*`, a domain with its subdomains, an address or a CIDR block, perhaps with a port. */
function covers(entry: string, root: URL): boolean {
  const host = urlToHttpOptions(root).hostname ?? '';
  const [, written = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (port !== undefined && port !== (root.port || (root.protocol === 'https:' ? '443' : '80'))) return false;
  const [name = '', bits] = written.replace(/[[\]]/g, '').split('/');
  if (!isIP(name)) return name === '*' || (name !== '' && `.${host.replace(/\.$/, '')}`.endsWith(name.replace(/^\*?\.?/, '.')));

  const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 4 ? 'ipv4' : 'ipv6');
  const allBits = isIP(name) === 4 ? 32 : 128;
  if (bits !== undefined && !(/^\d+$/.test(bits) && Number(bits) <= allBits)) return false;
  const block = new BlockList();
  block.addSubnet(name, Number(bits ?? allBits), familyOf(name));
  return isIP(host) > 0 && block.check(host, familyOf(host));
}
