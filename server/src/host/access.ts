import { readFileSync } from 'node:fs';
import type { UiConnection } from '../cluster/http';
import type { KafkaConnection } from '../cluster/kafka';
import { uiAddress, uiRoot } from '../cluster/links';
import type { TlsSettings } from '../cluster/tls';
import type { PollTarget } from '../cluster/poller';
import type { Topology } from '../model/topology';
import { routed, type Environment, type NetworkSettings } from './network';
import type { ClusterSettings } from './settings';
import { statOf } from './stat';

/** The UIs, by root or by origin, and the brokers that the user has approved, with the credentials entered for each. */
export interface Access {
  readonly uis: Readonly<Record<string, Omit<UiConnection, 'url'>>>;
  readonly brokers: Readonly<Record<string, Omit<KafkaConnection, 'brokers'>>>;
  /** The owners that the user has disconnected from addresses which others may still use. See `ownerKey`. */
  readonly disconnected?: readonly string[];
  readonly network?: NetworkSettings;
}

const UI_SECRETS = ['USER', 'TOKEN', 'COOKIE', 'HEADERS', 'CERT'];

/** STORM_FLUX_UI and STORM_FLUX_KAFKA approve an address, and the credentials beside them go to that address alone. */
export function accessFromEnvironment(environment: Environment): Access {
  const { STORM_FLUX_UI: url, STORM_FLUX_KAFKA: brokers } = environment;
  const stray = UI_SECRETS.map((name) => `STORM_FLUX_UI_${name}`).find((name) => environment[name]);
  if (stray && !url) throw new Error(`${stray} is set, but not STORM_FLUX_UI, the address that it is for.`);
  return {
    uis: url ? { [originOf(url)]: uiCredentials(environment) } : {},
    brokers: brokers ? { [brokersKey(brokers)]: kafkaCredentials(environment) } : {},
  };
}

/** The approval that covers a UI: that of its own root, since one gateway may front several clusters, or of its whole origin. */
export function approvalOf(url: string | undefined, { uis }: Access): string | undefined {
  if (url === undefined || !URL.canParse(url) || !/^https?:\/\//i.test(url)) return undefined;
  const { origin, pathname } = new URL(url);
  return [uiAddress(origin + pathname), origin].find((address) => Object.hasOwn(uis, address));
}

export function approvedUi(url: string | undefined, access: Access): UiConnection | undefined {
  const approval = approvalOf(url, access);
  return url === undefined || approval === undefined ? undefined : routed({ ...access.uis[approval], url }, access.network);
}

export function approvedBrokers(brokers: string | undefined, access: Access): KafkaConnection | undefined {
  const key = brokersKey(brokers ?? '');
  return Object.hasOwn(access.brokers, key)
    ? { ...access.brokers[key], brokers: key.split(','), systemCertificates: access.network?.systemCertificates }
    : undefined;
}

export function originOf(url: string): string {
  return uiRoot(url).origin;
}

export function brokersKey(brokers: string): string {
  return brokers
    .split(/[\s,]+/)
    .filter(Boolean)
    .sort()
    .join(',');
}

/** What to follow for a topology, once the UI and the brokers are known. */
export function pollTargetOf(
  topology: Topology,
  settings: ClusterSettings,
  ui: UiConnection,
  brokers: KafkaConnection | undefined,
): PollTarget | undefined {
  const name = settings.topology ?? topology.name;
  return name ? { ui, name, brokers, lag: settings.lag ?? true, topics: topicNamesOf(topology) } : undefined;
}

export function topicNamesOf({ vertices }: Topology): string[] {
  return [...new Set(vertices.flatMap(({ kafka }) => kafka?.topics?.map(({ name }) => name) ?? []))];
}

function uiCredentials(environment: Environment): Access['uis'][string] {
  const { STORM_FLUX_UI_USER: username, STORM_FLUX_UI_PASSWORD: password = '' } = environment;
  const headers = (environment.STORM_FLUX_UI_HEADERS ?? '').matchAll(/^[ \t]*([^:\s]+)\s*:\s*(.*)$/gm);
  return {
    basic: username ? { username, password } : undefined,
    bearer: environment.STORM_FLUX_UI_TOKEN,
    cookie: environment.STORM_FLUX_UI_COOKIE,
    headers: Object.fromEntries(headers.map(([, name = '', value = '']) => [name, value])),
    tls: tlsSettings('STORM_FLUX_UI', environment),
  };
}

function kafkaCredentials(environment: Environment): Access['brokers'][string] {
  const { STORM_FLUX_KAFKA_USER: username, STORM_FLUX_KAFKA_PASSWORD: password = '' } = environment;
  const mechanism = (environment.STORM_FLUX_KAFKA_SASL ?? 'plain').toLowerCase();
  if (mechanism !== 'plain' && mechanism !== 'scram-sha-256' && mechanism !== 'scram-sha-512') {
    throw new Error('STORM_FLUX_KAFKA_SASL must be plain, scram-sha-256 or scram-sha-512.');
  }
  return {
    tls: tlsSettings('STORM_FLUX_KAFKA', environment) ?? (environment.STORM_FLUX_KAFKA_TLS === 'true' ? {} : undefined),
    sasl: username ? { mechanism, username, password } : undefined,
  };
}

function tlsSettings(prefix: string, environment: Environment): TlsSettings | undefined {
  const [ca, cert, key] = ['CA', 'CERT', 'KEY'].map((name) => {
    const path = environment[`${prefix}_${name}`];
    if (path && !statOf(path)?.isFile()) throw new Error(`${prefix}_${name} must be the path of a PEM file.`);
    return path ? readFileSync(path, 'utf8') : undefined;
  });
  return (ca ?? cert ?? key) === undefined ? undefined : { ca, cert, key, passphrase: environment[`${prefix}_PASSPHRASE`] };
}
