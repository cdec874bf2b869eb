/** These mark a secret wherever they stand in a name. */
const TELLING =
  /passw|passphrase|passcode|pwd|secret(?!ar)|token(?!i[sz])|(?<!auto.?)credential|jaas|authorization|(?:api|access|private|account|policy|sas|shared|auth)[._ -]?key|connection[._ -]?string|user[._ -]?info/i;

/** These have other meanings too, so they count only at the end. */
const TELLING_END =
  /(?:^| )(?:pass|pw|psk|pin|creds?|auth|oauth|bearer|jwt|sas|sig|signature|hmac|salt|cookies?|j?session ?id|keys?|auth (?:payload|header|string|info|code)|(?:db|user|admin|store|key)pass|(?:app|master|license|signing|encryption)key)(?: (?:value|data|pem|base|hex|bytes))?$/;

/** Every name above has one of these. Most text has none, and needs no closer look. */
export const MAY_TELL =
  /pass|pw|psk|pin|cred|auth|bearer|jwt|sas|sig|hmac|salt|cookie|session|key|secret|token|jaas|string|info/i;

/** A key by which data is found or routed. */
const LOOKUP_KEY =
  /(?:^| )(?:row|partition|partitioning|routing|config|conf|foreign|sort|group|grouping|hash|shard|cache|message|record|field|join|lookup|index|tuple|metadata|redis|additional|by|per|from) keys?$/;

/** The name is of something about a secret, such as where it is kept or how long it lasts. */
const ABOUT_A_SECRET =
  /(?:^|(?<! by| per| for) )(?:path|file|filename|dir|location|type|class|classes|provider|handler|name|field|fields|column|topic|table|stream|url|uri|endpoint|host|port|enabled?|required|method|mechanism|algorithm|count|size|length|limit|parallelism|tasks|ttl|timeout|interval|ms|millis|secs|seconds|minutes|hours|days|exception|error|java|scala|clj|kt)$/;

const ENDS_IN_SECRET =
  /(?:passw(?:or)?d|secret|token|credentials?|(?:api|access|private|secret)[._-]?key(?:spec)?|passwordauthentication|credentialsprovider)$/i;

/** Whether the value of a key, property, parameter or method with this name is a secret. */
export function looksSecret(name: string): boolean {
  if (!MAY_TELL.test(name)) return false;
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z]+/g, ' ')
    .trim()
    .toLowerCase();
  if (ABOUT_A_SECRET.test(words)) return false;
  return TELLING.test(name) || (TELLING_END.test(words) && !LOOKUP_KEY.test(words));
}

/** Whether the name is that of a secret itself: `BasicAWSCredentials` is, and `TokenBolt` is not. */
export function endsInSecret(name: string): boolean {
  return MAY_TELL.test(name) && ENDS_IN_SECRET.test(name);
}

/** Whether any word of some text that could not be parsed is a secret's name. */
export function mentionsSecret(text: string): boolean {
  return text.split(/[^\w.-]+/).some(looksSecret);
}
