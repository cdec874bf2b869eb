import { has, STATIC, type JavaClass, type JavaField, type JavaMethod } from '../model/classes';
import { decode } from './bytecode';
import { configReadsIn } from './config-reads';
import { Bytes, ConstantPool, slotsOf, typesIn } from './constant-pool';

interface ClassFile extends JavaClass {
  /** Every class that the file names, which includes those whose constants the compiler copied into it. */
  readonly mentions: () => string[];
}

type Attributes = ReadonlyMap<string, Uint8Array>;

/** Reads a class file (JVM specification, chapter 4). Throws if it is not one, or is cut short. */
export function readClassFile(data: Uint8Array): ClassFile {
  const bytes = new Bytes(data);
  if (bytes.u4() !== 0xcafebabe) throw new Error('it is not a class file');
  bytes.take(4);
  const pool = new ConstantPool(bytes);
  const flags = bytes.u2();
  const name = pool.className(bytes.u2());
  const parents = [bytes.u2(), ...bytes.list(() => bytes.u2())].filter(Boolean).map((index) => pool.className(index));
  const members = <T>(make: (flags: number, name: string, types: string[], attributes: Attributes) => T): T[] =>
    bytes.list(() => make(bytes.u2(), pool.text(bytes.u2()), typesIn(pool.text(bytes.u2())), attributesOf(bytes, pool)));
  const fields = members((flags, name, [type = '']): JavaField => ({ name, flags, type }));
  const bodies: Uint8Array[] = [];
  const methods = members((flags, name, types, attributes) => {
    const body = attributes.get('Code');
    if (body) bodies.push(body);
    return methodOf({ name, flags, parameters: types.slice(0, -1), returns: types.at(-1) ?? 'void' }, attributes, pool);
  });
  const configReads: JavaClass['configReads'] = () => bodies.flatMap((body) => configReadsIn(body, pool));
  return { name, flags, parents, fields, methods, configReads, mentions: () => pool.classNames() };
}

function attributesOf(bytes: Bytes, pool: ConstantPool): Attributes {
  return new Map(bytes.list(() => [pool.text(bytes.u2()), bytes.take(bytes.u4())] as const));
}

function methodOf(method: JavaMethod, attributes: Attributes, pool: ConstantPool): JavaMethod {
  const declaredNames = namesOfParameters(attributes.get('MethodParameters'), pool);
  const body = attributes.get('Code');
  if (!body) return { ...method, parameterNames: declaredNames };
  const bytes = new Bytes(body);
  bytes.take(4);
  const code = bytes.take(bytes.u4());
  const handlers = bytes.list(() => bytes.take(8));
  const locals = attributesOf(bytes, pool).get('LocalVariableTable');
  return {
    ...method,
    parameterNames: declaredNames ?? namesOfLocals(method, locals, pool),
    code: () => (handlers.length > 0 ? undefined : decode(code, pool)),
  };
}

/** Written by `javac -parameters`. */
function namesOfParameters(attribute: Uint8Array | undefined, pool: ConstantPool): string[] | undefined {
  if (!attribute) return undefined;
  const bytes = new Bytes(attribute);
  const indexes = Array.from({ length: bytes.u1() }, () => bytes.u4() >>> 16);
  return indexes.includes(0) ? undefined : indexes.map((index) => pool.text(index));
}

/** Written by `javac -g`, which Maven and Gradle pass by default. */
function namesOfLocals(method: JavaMethod, attribute: Uint8Array | undefined, pool: ConstantPool): string[] | undefined {
  if (!attribute || method.parameters.length === 0) return undefined;
  const bytes = new Bytes(attribute);
  const locals = bytes.list(() => ({ start: bytes.u4() >>> 16, name: bytes.u4() >>> 16, slot: bytes.u2() }));
  const found = slotsOf(method.parameters, !has(method, STATIC)).flatMap(
    (wanted) => locals.find(({ start, slot }) => start === 0 && slot === wanted) ?? [],
  );
  return found.length === method.parameters.length ? found.map(({ name }) => pool.text(name)) : undefined;
}
