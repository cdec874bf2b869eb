import { createPrivateKey } from 'node:crypto';
import { generate } from 'selfsigned';

/** A throwaway certificate for 127.0.0.1 that is its own CA. */
export async function selfSignedCertificate() {
  const pems = await generate([{ name: 'commonName', value: 'storm-flux test' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: true },
      { name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] },
    ],
  });
  return { cert: pems.cert, key: createPrivateKey(pems.private).export({ type: 'pkcs8', format: 'pem' }).toString() };
}
