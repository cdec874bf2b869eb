import type { Verdict } from './judge';

export interface HiddenCause {
  /**
   * - `class`: a named class does not exist
   * - `member`: it has no such constructor, method, setter or field
   * - `type`: it is not a spout, bolt or whatever else its place demands
   * - `outputs`: it does not declare a stream or field
   */
  kind: 'class' | 'member' | 'type' | 'outputs';
  /** The class, where Storm names it. */
  className?: string;
  /** The class comes with Storm or Java, so a checker could know it without the user's jar. */
  library: boolean;
}

const cause = (kind: HiddenCause['kind'], className?: string): HiddenCause => ({
  kind,
  className,
  library: /^(org\.apache\.storm|java)\./.test(className ?? ''),
});

// A name that is missing, or that Java could not have, is a fault in the file whatever the classes are.
const javaName = /^[\p{L}_$][\p{L}\d_$]*(\.[\p{L}_$][\p{L}\d_$]*)*$/u;

const missingMember = [
  /suitable constructor for class '([^']+)'/,
  /suitable static method '[\w$]+' for class '([^']+)'/,
  /configuration method '(?!null')[\w$]+' in class '([^']+)'/,
  /Unable to find method '(?!null')[\w$]+' method in class: (\S+)/,
];

const wrongType = [
  /does not appear to be a bolt: (\S+)/,
  /^class (com\.acme\.\S+) cannot be cast/m,
  /with value (\S+) does not implement/,
];

const firstCapture = (patterns: RegExp[], text: string) => patterns.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);

/** Says why a refusal can only be seen by looking inside a class. Undefined if the files alone show it, or there is none. */
export function hiddenCause({ stage, message, exceptions, classes, config }: Verdict): HiddenCause | undefined {
  if (message === null || stage === 'parse') return undefined;
  const root = exceptions[exceptions.length - 1];
  const rootMessage = message.slice(message.lastIndexOf('\n') + 1);

  if (root === 'java.lang.ClassNotFoundException') return javaName.test(rootMessage) ? cause('class', rootMessage) : undefined;
  if (root === 'java.lang.NoSuchFieldException') return javaName.test(rootMessage) ? cause('member') : undefined;
  if (exceptions.includes('java.lang.InstantiationException')) return cause('member', message.split('\n')[0]);

  // Only its class says that a bolt is windowed, and its constructor may set the window.
  const windowInConfig =
    rootMessage.startsWith('Window ') && Object.keys(config ?? {}).some((key) => key.includes('.bolts.window.'));
  if (rootMessage === 'Window length is not specified' || windowInConfig) return cause('type');

  const owner = firstCapture(missingMember, message);
  if (owner) return cause('member', owner);
  const misplaced = firstCapture(wrongType, message);
  if (misplaced) return cause('type', misplaced);

  const source = /non-existent stream: \[(?!__).*\] of component \[(.*?)\]|of component \[(.*?)\].*non-existent fields/s.exec(
    message,
  );
  const sourceClass = source && classes[source[1] ?? source[2]];
  // The streams of shell spouts and bolts are written in the file, and no class may declare one that starts with `__`.
  return sourceClass && !sourceClass.includes('.FluxShell') ? cause('outputs', sourceClass) : undefined;
}
