import tls, { type SecureContext } from 'node:tls';
import { ClusterError } from './errors';

/** PEM text, not paths. */
export interface TlsSettings {
  /** Trusted in place of the usual authorities. */
  readonly ca?: string;
  readonly cert?: string;
  readonly key?: string;
  readonly passphrase?: string;
}

/** The usual authorities and the operating system's. Node lists those from 22.15 on. */
function withSystemAuthorities(): string[] | undefined {
  const { getCACertificates } = tls as { getCACertificates?: (store: string) => string[] };
  return getCACertificates && [...new Set(['default', 'system'].flatMap((store) => getCACertificates(store)))];
}

export function secureContextOf({ ca, cert, key, passphrase }: TlsSettings, systemCertificates = false): SecureContext {
  if (ca !== undefined && !ca.includes('CERTIFICATE-----'))
    throw new ClusterError('settings', 'The CA is not a PEM certificate.');
  if (!cert !== !key) throw new ClusterError('settings', 'A client certificate and its key must be given together.');
  try {
    return tls.createSecureContext({
      ca: ca ?? (systemCertificates ? withSystemAuthorities() : undefined),
      cert,
      key,
      passphrase,
    });
  } catch {
    throw new ClusterError('settings', 'The client certificate and key must be a matching PEM pair, with the right passphrase.');
  }
}
