export const RELEASES = '1.0.1 1.0.6 1.1.1 1.2.4 2.0.0 2.1.0 2.2.1 2.3.0 2.4.0 2.5.0 2.6.4 2.7.1 2.8.4'.split(' ');

/** Where a module's jar could not be had, its neighbour stands in. flux-core has the wrappers too. */
const STAND_INS = {
  'flux-wrappers:1.1.1': 'flux-core:1.1.1',
  'flux-wrappers:1.2.4': 'flux-core:1.2.3',
  'flux-wrappers:2.1.0': 'flux-core:2.1.0',
  'flux-wrappers:2.2.1': 'flux-core:2.2.0',
  'flux-wrappers:2.5.0': 'flux-wrappers:2.4.0',
  'storm-hdfs:1.2.4': 'storm-hdfs:1.2.3',
  'storm-hdfs:2.2.1': 'storm-hdfs:2.2.0',
};

export function jarsOf(release: string) {
  const own = release.startsWith('1.') ? ['storm-core', 'storm-kafka'] : ['storm-client'];
  const jars = [...own, 'storm-kafka-client', 'storm-hdfs', 'flux-wrappers'].map((name) => `${name}:${release}`);
  return jars.map((jar) => `org.apache.storm:${STAND_INS[jar] ?? jar}`);
}

const PACKAGES =
  /^org\.apache\.storm\.(?:bolt|drpc|flux\.wrappers|grouping|hdfs|hooks|kafka|multilang|spout|task|testing|topology|tuple|windowing)\./;

/** What only Storm itself, Trident or the compiler makes. */
const INTERNAL =
  /\.(?:internal|trident|metrics2?)\.|\$\d|\$[a-z_]|__|(?:Exception|Context|Collector|Executor|Manager|Utils|Impl)$/;

export function isWanted(name: string) {
  return name === 'org.apache.storm.Config' || (PACKAGES.test(name) && !INTERNAL.test(name));
}

const JDK = {
  io: 'File',
  lang: 'Boolean Byte Character Class Double Float Integer Long Object Short String StringBuilder',
  math: 'BigDecimal BigInteger',
  net: 'InetSocketAddress URI URL',
  'nio.charset': 'Charset',
  text: 'SimpleDateFormat',
  time: 'Duration Period ZoneId',
  util: `ArrayDeque ArrayList Arrays Collections Date HashMap HashSet LinkedHashMap LinkedHashSet LinkedList Locale Optional
    Properties TimeZone TreeMap TreeSet UUID`,
  'util.concurrent': 'ConcurrentHashMap TimeUnit',
  'util.regex': 'Pattern',
};

export const JDK_CLASSES = Object.entries(JDK).flatMap(([name, classes]) =>
  classes.split(/\s+/).map((simple) => `java.${name}.${simple}`),
);
