import { createSecureContext, getCACertificates, type SecureContext } from 'node:tls';
import { ClusterError } from './errors';

/** PEM text, not paths. */
export interface TlsSettings {
  /** Trusted in place of the usual authorities. */
  readonly ca?: string;
  readonly cert?: string;
  readonly key?: string;
  readonly passphrase?: string;
}

export function secureContextOf({ ca, cert, key, passphrase }: TlsSettings, systemCertificates = false): SecureContext {
  if (ca !== undefined && !ca.includes('CERTIFICATE-----'))
    throw new ClusterError('settings', 'The CA is not a PEM certificate.');
  if (!cert !== !key) throw new ClusterError('settings', 'A client certificate and its key must be given together.');
  const usualAndSystem = (): string[] => [...new Set([...getCACertificates('default'), ...getCACertificates('system')])];
  try {
    return createSecureContext({ ca: ca ?? (systemCertificates ? usualAndSystem() : undefined), cert, key, passphrase });
  } catch {
    throw new ClusterError('settings', 'The client certificate and key must be a matching PEM pair, with the right passphrase.');
  }
}
