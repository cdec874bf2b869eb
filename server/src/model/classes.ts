import type { SourceFile } from '../syntax/source';
import type { ConfigRead } from './config-reads';

/**
 * Types are written as Java's `Class.getName` writes classes, with `[]` for arrays: `int`, `java.lang.String[]`,
 * `a.Outer$Inner`. Flux binds by erased types, so there are no generics.
 */
export interface JavaClass {
  readonly name: string;
  readonly flags: number;
  /** The superclass first. */
  readonly parents: readonly string[];
  /** Constructors are named `<init>`. */
  readonly methods: readonly JavaMethod[];
  readonly fields: readonly JavaField[];
  /** Bundled signatures have none. */
  readonly configReads?: () => readonly ConfigRead[];
}

export interface JavaMethod {
  readonly name: string;
  readonly flags: number;
  readonly parameters: readonly string[];
  readonly returns: string;
  readonly parameterNames?: readonly string[];
  /** The body, unless it branches. Bundled signatures have `creates` and `declares` in its place. */
  readonly code?: () => readonly Instruction[] | undefined;
  /** The exact class of what a factory returns. */
  readonly creates?: string;
  /** The streams that `declareOutputFields` declares; fields that cannot be read are null. */
  readonly declares?: readonly (readonly [stream: string, fields: readonly string[] | null])[];
}

export interface JavaField {
  readonly name: string;
  readonly flags: number;
  readonly type: string;
}

export interface MemberName {
  readonly owner: string;
  readonly name: string;
  readonly parameters: readonly string[];
  /** A field's type. */
  readonly returns: string;
}

/** The bytecode that we follow. A long or a double takes one place on the stack. */
export type Instruction =
  | { readonly op: 'constant'; readonly value?: string | number }
  | { readonly op: 'load' | 'store'; readonly slot: number }
  | { readonly op: 'new'; readonly type: string }
  | { readonly op: 'dup' | 'pop' | 'newarray' | 'arraystore' | 'return' }
  | { readonly op: 'getstatic' | 'putstatic' | 'virtual' | 'special' | 'static'; readonly member: MemberName }
  /** Takes some values that we lose sight of, and may give one that we do not know. */
  | { readonly op: 'opaque'; readonly takes: number; readonly gives: boolean };

export const PUBLIC = 0x1;
export const PRIVATE = 0x2;
export const STATIC = 0x8;
export const FINAL = 0x10;
export const VARARGS = 0x80;
export const INTERFACE = 0x200;
export const ABSTRACT = 0x400;
export const SYNTHETIC = 0x1000;
export const ENUM = 0x4000;

export function has({ flags }: { readonly flags: number }, flag: number): boolean {
  return (flags & flag) !== 0;
}

/** The classes that a topology will find when it is submitted, as far as we can see them. */
export interface Classpath {
  /** While jars are being indexed nothing is visible, because any of them may replace a bundled class. */
  readonly isReady: boolean;
  /** The Storm releases whose signatures are bundled, oldest first. */
  readonly releases: readonly string[];
  /** The versions of Storm's modules that the build declares. */
  readonly moduleVersions: readonly string[];
  /** The number of class folders and jars that were found. */
  readonly size: number;
  /** One message for each jar or class file that cannot be read. */
  readonly faults: readonly string[];
  /** The project's own class, or else the bundled one. */
  find(name: string, release: string): JavaClass | undefined;
  /** The classes in the project's class folders, and those that are bundled or in jars. Anonymous ones are left out. */
  names(release: string): { readonly own: readonly string[]; readonly others: readonly string[] };
  /** The names in one package. */
  namesIn(packageName: string, release: string): readonly string[];
  /** The folder or jar that holds a class; nothing for a bundled one. */
  originOf(name: string): string | undefined;
  /** The class's source file, if it is in the project. */
  sourceOf(name: string): string | undefined;
  resource(name: string): SourceFile | undefined;
  /** Every folder and jar could be read, and none has this file. */
  lacks(file: string): boolean;
}

/** A file in a jar has the path that it would have if the jar were a folder with "!" after its name. */
const IN_JAR = /\.(?:jar|zip)![\\/](.*)/i;

export function isInJar(path: string): boolean {
  return IN_JAR.test(path);
}

export function nameInJar(path: string): string {
  return IN_JAR.exec(path)?.[1]?.replaceAll('\\', '/') ?? '';
}

/** The last part of a class name, with any `$`. */
export function simpleName({ className }: { className: string | undefined }): string {
  return className?.slice(className.lastIndexOf('.') + 1) ?? '';
}
