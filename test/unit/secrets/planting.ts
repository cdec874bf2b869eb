// Projects with one secret each: in some form, brought in some way, used again where a message quotes it, and perhaps damaged.
import * as fc from 'fast-check';
import { topologyText } from '../../support/examples';

const NAMES = [
  ...['db.password', 'DB_PASSWD', 'apiKey', 'client-secret', 'aws.secret.access.key', 'auth.token', 'ssl.key.passphrase'],
  ...['basic.auth.user.info', 'Authorization', 'X-Api-Key', 'Cookie', 'credentials', 'dbPass', 'encryptionKey', 'smtp.pw'],
];

const SHAPES: ((secret: string) => string)[] = [
  (s) => `redis://:${s}@cache.example:6379/0`,
  (s) => `amqps://me@corp.example:${s}@broker/vhost`,
  (s) => `mongodb://app:a/b#${s}@one:27017,two:27017/db`,
  (s) => `https://${s}@git.example/repo.git`,
  (s) => `app:${s}@tcp(db:3306)/shop`,
  (s) => `jdbc:oracle:thin:shop/${s}@//db:1521/x`,
  (s) => `jdbc:sqlserver://db;user=a;password={x;${s}};encrypt=true`,
  (s) => `jdbc:postgresql://db/shop?user=a&password=${s}&ssl=true`,
  (s) => `jdbc:teradata://db/USER=a,PASSWORD=${s}`,
  (s) => `https://api.example/v1?x=1&access_token=${s}`,
  (s) => `https://store.example/blob?sv=2020&sig=${s}`,
  (s) => `Endpoint=sb://bus.example/;SharedAccessKeyName=read;SharedAccessKey=${s}`,
  (s) => `Bearer ${s}`,
  (s) => `Proxy-Authorization: Digest user=a, response=${s}`,
  (s) => `com.acme.Login required username="a" password="two ${s}";`,
  (s) => JSON.stringify({ user: 'a', password: s }),
  (s) => JSON.stringify({ inner: JSON.stringify({ api_key: s }) }),
  (s) => JSON.stringify([{ name: 'db.password', value: s }]),
  (s) => `<login><password>${s}</password></login>`,
  (s) => `-Xmx1g -Djavax.net.ssl.keyStorePassword=${s}`,
  (s) => `tool --password ${s} -v`,
  (s) => `-----BEGIN RSA PRIVATE KEY-----\nMIIB\n${s}\n-----END RSA PRIVATE KEY-----`,
];

const capitalised = (name) => name.replace(/(?:^|\W)(\w)/g, (_, letter) => letter.toUpperCase());

/** Places that give a value a name. */
const SLOTS: ((name: string, value: string) => Record<string, string>)[] = [
  (name, value) => ({ config: `${name}: ${value}` }),
  (name, value) => ({ config: `acme:\n  ${name}:\n    - ${value}` }),
  (name, value) => ({ included: `config:\n  ${name}: ${value}` }),
  (name, value) => ({ spout: `properties:\n  - name: ${name}\n    value: ${value}` }),
  (name, value) => ({ spout: `properties:\n  - value: ${value}\n    name: ${name}` }),
  (name, value) => ({ spout: `configMethods:\n  - name: with${capitalised(name)}\n    args:\n      - ${value}` }),
  (name, value) => ({ spout: `configMethods:\n  - name: put\n    args:\n      - ${name}\n      - ${value}` }),
  (name, value) => ({ spout: `constructorArgs:\n  - ${name}: ${value}` }),
  (name, value) => ({
    top: `components:\n  - id: text\n    className: java.lang.String\n    constructorArgs:\n      - ${value}`,
    spout: `properties:\n  - name: ${name}\n    ref: text`,
  }),
];

/** Bland places whose value a message, a hover or a drawing repeats. They come after every slot, as an alias must. */
const SECOND_USES: ((value: string) => Record<string, string>)[] = [
  () => ({}),
  (value) => ({ bolt: `parallelism: ${value}` }),
  (value) => ({ bolt: `className: ${value}` }),
  (value) => ({ bolt: `constructorArgs:\n  - ${value}` }),
  (value) => ({ bolt: `constructorArgs:\n  - ref: ${value}` }),
  (value) => ({ bolt: `configMethods:\n  - name: ${value}` }),
  (value) => ({ bolt: `constructorArgs:\n  - ${value} : 1` }),
  (value) => ({ bolts: `- id: ${value}\n  className: com.acme.B` }),
  (value) => ({ grouping: `type: ${value}` }),
  (value) => ({ grouping: `type: FIELDS\nstreamId: ${value}\nargs:\n  - ${value}\n  - ${value}` }),
  (value) => ({ streams: `- from: ${value}\n  to: enrich\n  grouping:\n    type: SHUFFLE` }),
];

/** What YAML makes something else of, at the start of a value that is not quoted. */
const OPENINGS = [
  '',
  '*',
  '&',
  '&a.',
  '!',
  '!a!',
  '|',
  '> ',
  '@',
  '%',
  '[',
  '{',
  '"',
  "'",
  '"\\',
  'a: ',
  '- ',
  '? ',
  '`',
  ']',
  '#',
];

const word = (letters: string, length: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length + 6 });

export const planting = fc.record({
  marker: fc.oneof(
    word('QZXJqzxj0123456789', 6).map((rest) => `Zq7${rest}`),
    word('qzxj', 8),
  ),
  tail: fc.constantFrom('', '', '.x/y', ' two', '\\"', '_'.repeat(90)),
  name: fc.constantFrom(...NAMES),
  shape: fc.option(fc.constantFrom(...SHAPES), { freq: 2 }),
  slot: fc.constantFrom(...SLOTS),
  carrier: fc.constantFrom('literal', 'alias', 'property', 'part', 'environment', 'default'),
  opening: fc.option(fc.constantFrom(...OPENINGS), { freq: 2 }),
  secondUse: fc.constantFrom(...SECOND_USES),
  damage: fc.constantFrom('none', 'none', 'none', 'bracket', 'tab', 'placeholder'),
  stormVersion: fc.constantFrom('1.2.4', '2.8.4'),
});

export const VARIABLE = 'STORM_FLUX_TEST_VALUE';

export function planted({ marker, tail, name, shape, slot, carrier, opening, secondUse, damage, stormVersion }) {
  const isBare = opening !== null && !shape;
  const secret = shape ? shape(marker) : marker + tail;
  const written = isBare ? opening + secret : JSON.stringify(secret);
  const property = (text) => `bland=${text.replace(/\\/g, '\\\\').replace(/\n/g, '\\n')}\n`;
  const ways = {
    literal: { value: written },
    // YAML allows an anchor before any value, but not before an alias or another anchor.
    alias: { value: `&shared ${JSON.stringify(secret)}`, again: '*shared' },
    property: { value: '${bland}', again: '${bland}', properties: property(written) },
    part: { value: JSON.stringify(shape?.('${bland}') ?? 'x-${bland}'), again: '${bland}', properties: property(marker) },
    environment: { value: `\${ENV-${VARIABLE}}`, again: `\${ENV-${VARIABLE}}`, environment: written },
    default: { value: JSON.stringify(shape?.(`\${bland:${marker}}`) ?? `\${bland:${marker}}`) },
  };
  const { value, again, properties = '', environment = '' } = ways[carrier];
  const damaged = {
    none: value,
    bracket: `[${value}`,
    tab: `\t${value}`,
    placeholder: `${value} # \${missing}`,
  }[damage];
  const {
    included = 'config:\n  acme.size: 1',
    top,
    ...parts
  } = slot(shape || carrier === 'environment' ? 'target' : name, damaged);
  const text = topologyText({
    ...parts,
    ...(again ? secondUse(again) : {}),
    top: ['includes:\n  - file: conf.yaml', top].filter(Boolean).join('\n'),
  });
  return {
    environment,
    files: {
      'topology.yaml': text,
      'conf.yaml': `${included}\n`,
      'p.properties': `size=2\n${properties}`,
      '.storm-flux.yaml': `filter: p.properties\nenvFilter: true\nstormVersion: ${stormVersion}\n`,
    },
  };
}
