export type FailureKind =
  | 'settings'
  | 'unreachable'
  | 'timeout'
  | 'aborted'
  | 'tls'
  | 'proxy'
  | 'proxy-login'
  | 'unauthorized'
  | 'forbidden'
  | 'redirect'
  | 'web-page'
  | 'not-storm'
  | 'too-large'
  | 'server'
  | 'not-found'
  | 'lag'
  | 'snapshot';

/** Safe to show and to log. It has no `cause`, because the libraries' errors hold credentials and reply bodies. */
export class ClusterError extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }
}

/** Why a signal from `withDeadline` ended the work. */
export function interruption(signal: AbortSignal, peer: string): ClusterError {
  return signal.reason instanceof DOMException && signal.reason.name === 'TimeoutError'
    ? new ClusterError('timeout', `${peer} did not answer in time.`)
    : new ClusterError('aborted', 'The request was cancelled.');
}

const NETWORK_FAILURES: readonly (readonly [RegExp, FailureKind, string])[] = [
  [/^ECONNREFUSED$/, 'unreachable', 'refused the connection. Check the port, and that it is running.'],
  [/^(ENOTFOUND|EAI_AGAIN)$/, 'unreachable', 'has a host name that does not resolve.'],
  [/^(EHOSTUNREACH|ENETUNREACH)$/, 'unreachable', 'cannot be reached from this network.'],
  [/^ETIMEDOUT$/, 'timeout', 'did not answer in time.'],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/, 'tls', 'has a certificate that has expired or is not valid yet.'],
  [/ALTNAME_INVALID/, 'tls', 'has a certificate for another host name.'],
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|^CERT_/,
    'tls',
    'has a certificate that is not trusted. Give the CA that signed it.',
  ],
  [/ALERT_.*(CERTIFICATE|UNKNOWN_CA)/, 'tls', 'wants a client certificate that it trusts.'],
  [/^EPROTO$|^ERR_SSL_/, 'tls', 'could not agree on TLS. Check that this port uses it.'],
];

/** Explains a socket's error by its code alone. */
export function networkFailure(code: unknown, peer: string): ClusterError | undefined {
  const [, kind, words] = NETWORK_FAILURES.find(([pattern]) => typeof code === 'string' && pattern.test(code)) ?? [];
  return kind && new ClusterError(kind, `${peer} ${words}`);
}

export function asClusterError(error: unknown): ClusterError {
  return error instanceof ClusterError ? error : new ClusterError('server', 'The reply from the cluster could not be read.');
}
