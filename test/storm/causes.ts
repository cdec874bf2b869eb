// Classes a refusal from Storm's answer alone, and says which of our errors are about it.
import type { Verdict } from './judge';

export type Kind =
  | 'YAML syntax'
  | 'keys and values'
  | 'empty file'
  | 'missing include'
  | 'placeholder'
  | 'missing class'
  | 'use of a class'
  | 'wiring'
  | 'streams and fields'
  | 'name'
  | 'config'
  | 'window'
  | 'other';

export interface Cause {
  kind: Kind;
  /** The rules that can describe it. */
  rules: string[];
  /** The key, class, method, id or value that Storm names. */
  subject?: string;
  /** Where SnakeYAML noticed a fault in the syntax. The slip itself may be earlier. */
  line?: number;
}

/** One of our errors, with the text of the lines that it marks and refers to. */
export interface Report {
  rule: string;
  message: string;
  line: number;
  text: string;
}

const PLACEHOLDERS = ['missing-property', 'skipped-placeholder', 'no-properties-file', 'placeholder-in-comment'];
const SYNTAX = ['syntax-error', 'tab-character', 'second-document', 'past-limit'];
const SHAPE = ['invalid-value', 'empty-section'];
const MISSING = ['missing-key', ...SHAPE];
const VALUE = [...SHAPE, 'duplicate-key', 'syntax-error'];
const CALL = ['unbound-call', 'ambiguous-overload', 'invalid-argument', 'invalid-java-name'];

/**
 * The first row whose pattern matches "STAGE ROOT-EXCEPTION: MESSAGES" is the cause, and its first group, or else the row's last column, is the subject.
 * A refusal that matches no row is a miss, whatever we say.
 */
const CAUSES: [RegExp, Kind, string[], string?][] = [
  [
    /^parse (?:Scanner|Parser|Composer|Reader)Exception|^parse .*(?:Invalid tag|exceeds the specified max)/s,
    'YAML syntax',
    SYNTAX,
  ],
  [/^parse FileNotFoundException: \S*\.properties /, 'placeholder', ['unusable-settings']],
  [/^parse .*because "(?:topologyDef|includeTopologyDef)" is null/, 'empty file', ['syntax-error']],
  [
    /^parse FileNotFoundException: (?:classpath:\S*\/parser\/)?(?:classpath:)?(?:\S*storm-judge-\w+\/)?(.*) \(/s,
    'missing include',
    ['include-not-found', 'misplaced-resource', 'relative-resource'],
  ],
  [/^parse .*because "(?:properties|strList)" is null|^parse ArrayIndexOutOfBounds/, 'placeholder', PLACEHOLDERS],
  [/^parse .*Unable to find property '(.*)' on class/s, 'keys and values', ['unknown-key', ...SHAPE]],
  [/^parse .*can only have a value OR a reference/s, 'keys and values', ['invalid-argument']],
  [/^parse NullPointerException: .*because "(?:file|name)" is null/, 'keys and values', MISSING, 'file'],
  [/^parse NullPointerException: [^\n]*because "(?:this\.)?(streams|config)" is null$/, 'keys and values', SHAPE],
  [/^parse .*Cannot create property=\w*[aA]rgs .*cannot be cast/s, 'keys and values', ['invalid-argument', 'unknown-ref'], 'ref'],
  [/^parse .*Cannot create property=config .*For input string: "(.*)"$/s, 'keys and values', VALUE],
  [/^parse .*Cannot create property=(\w+) /s, 'keys and values', [...VALUE, 'invalid-argument']],
  [/^parse .*Can't construct a java object/s, 'keys and values', VALUE],

  [/^build ClassNotFoundException: (.*)/s, 'missing class', ['unknown-class', 'invalid-java-name']],
  [
    /^build ClassCastException: class \S*\.(\S+) cannot be cast to class org\.apache\.storm\.(?!flux)/,
    'use of a class',
    ['wrong-class-kind'],
  ],
  [/^build .*does not appear to be a bolt: \S*\.(\S+)/, 'use of a class', ['wrong-class-kind']],
  [/^build .*Unable to find method '(.*)' method in class/s, 'use of a class', ['wrong-class-kind', 'invalid-java-name']],
  [/^build .*suitable constructor for class '[^']*?(\w+)'/, 'use of a class', CALL],
  [/^build NoSuchMethodException: .*?(\w+)\.<init>/s, 'use of a class', CALL],
  [/^build .*(?:suitable static method|find configuration method) 'null'/, 'keys and values', MISSING],
  [/^build .*(?:suitable static method|find configuration method) '(.*?)' (?:for|in) class/s, 'use of a class', CALL],
  [/^build NoSuchFieldException: (.*)/s, 'use of a class', CALL],
  [/^build .*No enum constant [\w.]*?\.[A-Z]\w*(?:\.[A-Z][a-z]\w*)?\.(.*)/s, 'use of a class', [...CALL, 'offset-strategy']],
  [/^build .*(?:argument type mismatch|primitiveConversion|: Can not set )/s, 'use of a class', [...CALL, 'offset-strategy']],
  [/^build .*Range \[0, 1\) out of bounds for length 0/, 'use of a class', ['invalid-java-name']],
  [/^build .*(enable\.auto\.commit) setting is not supported/s, 'use of a class', ['kafka-auto-commit']],
  [/^build .*duplicate field '(.*)'/s, 'streams and fields', ['invalid-argument']],
  [/^build .*(?:Window length|Sliding interval) must be positive/s, 'window', ['empty-window']],
  [/^build .*cannot be defined in the same configuration as a topologySource/, 'wiring', ['source-beside-graph']],
  [/^build .*(Parallelism) must be positive/, 'keys and values', ['invalid-value']],
  [/^build .*has already been declared for id (.*)/s, 'wiring', ['repeated-id']],
  [/^build .*argument shouldn't be null/, 'wiring', ['unknown-ref', 'invalid-argument', 'missing-key', ...PLACEHOLDERS]],
  [/^build IndexOutOfBoundsException: Index 0 out of bounds for length 0/, 'use of a class', CALL],
  [/^build .*because "boltObj" is null/, 'wiring', ['unknown-endpoint', 'missing-key', ...PLACEHOLDERS]],
  [/^build .*because "(name|grouping)" is null/, 'keys and values', MISSING],
  [/^build .*because "fields" is null/, 'keys and values', MISSING],
  [/^build .*\.get(Type|Streams)\(\)" is null/, 'keys and values', MISSING],
  [/^build .*because "(?:m|def|methodDef|stream|prop)" is null/, 'keys and values', MISSING],
  // Class.forName(null) gives no message.
  [/^build NullPointerException: java\.lang\.NullPointerException$/, 'keys and values', MISSING],

  [/subscribes from non-existent component \[(.*)\]/s, 'wiring', ['unknown-endpoint']],
  [/subscribes from non-existent stream: \[(.*)\] of component/s, 'streams and fields', ['undeclared-output']],
  [/with non-existent fields: (?:#\{"?|\[)([^",\]}]*)/, 'streams and fields', ['undeclared-output', 'invalid-value']],
  [/(__\S*) is not a valid (?:component|stream) id/, 'wiring', ['reserved-id']],
  [/does not have any spout/, 'wiring', ['no-spout']],
  [/Required field 'componentId' is unset|^submit .*because "str" is null/, 'keys and values', [...MISSING, 'invalid-argument']],
  [
    /valid (?:blob key|topology name)|Topology name|^nimbus .*(?:because "target" is null|String cannot be cast to class clojure)/,
    'name',
    ['invalid-name'],
    'name',
  ],

  [/will not be able to be successfully scheduled/, 'config', ['memory-exceeds-heap']],
  [/^(?:submit|nimbus) .*(?:Field|the list|the map) ([A-Z][A-Z\d_]+)/, 'config', ['invalid-config-value']],
  [
    /Must be json-serializable|^submit (?:ClassCast|NumberFormat)Exception|Entry\.getKey\(\)" is null/,
    'config',
    ['unserializable-config'],
  ],
  [/(topology\.\w+\.batch\.size):\d+ (?:must be no more|is greater) than half/, 'config', ['batch-exceeds-queue']],
  [/^worker ClassNotFoundException: (?:.*\n)?(.*)$/, 'missing class', ['invalid-config-value', 'unknown-class']],
  [/Don't know how to convert \S+ to/, 'config', ['invalid-config-value']],
  [/Window count .* is more than (topology\.max\.spout\.pending)/, 'window', ['window-exceeds-pending']],
  [/Window duration .* is more than topology\.message\.timeout\.secs/, 'window', ['window-exceeds-timeout']],
  [/Window length is not specified/, 'window', ['empty-window']],
  [/has no target tasks/, 'config', ['invalid-value']],
  // A setting that passes the validators, and breaks the code that reads it.
  [/bound must be positive|^(?:nimbus|worker) (?:NullPointer|ClassCast)Exception/, 'config', ['invalid-config-value']],
];

export function causeOf({ stage, exceptions, message, setting }: Verdict): Cause {
  const answer = `${stage} ${exceptions.at(-1).replace(/.*\./, '')}: ${message}`;
  const [pattern, kind, rules, usualSubject] = CAUSES.find(([pattern]) => pattern.test(answer)) ?? [/^/, 'other', []];
  const subject = setting ?? pattern.exec(answer)[1] ?? usualSubject;
  if (kind === 'YAML syntax') {
    const lines = [...message.matchAll(/ in '\w+', line (\d+), column/g)].map(([, line]) => Number(line));
    // A placeholder that is left inside brackets is a syntax error, and SnakeYAML's caret is under its brace.
    const [, shown = '', indent = ''] = [...message.matchAll(/(.*)\n( *)\^/g)].at(-1) ?? [];
    return { kind: shown.startsWith('${', indent.length - 1) ? 'placeholder' : kind, rules, line: lines.at(-1) };
  }
  const refusedValue = /(?:For input string: "|enum value ')(.*)/.exec(message)?.[1];
  return { kind: `${subject}${refusedValue}`.includes('${') ? 'placeholder' : kind, rules, subject };
}

/** A message may quote, escape or capitalise a name in its own way. */
const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** An error is about a cause if its rule describes it, it names what Storm names, and it is not past where Storm stopped. */
export function isAbout({ rules, subject, line }: Cause, report: Report) {
  // An unfilled placeholder can break any value, so it must be in the one that Storm names or on the line that it points at.
  const describes = rules.includes(report.rule) || (PLACEHOLDERS.includes(report.rule) && (subject || line === report.line));
  const isNamed = letters(report.message + report.text).includes(letters(subject ?? ''));
  return Boolean(describes) && isNamed && report.line <= (line ?? Infinity);
}
