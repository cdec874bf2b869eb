import { ABSTRACT, FINAL, has, PRIVATE, STATIC, type Instruction, type MemberName } from '../model/classes';
import { slotsOf } from './constant-pool';
import type { Hierarchy, Method } from './hierarchy';

const FIELDS = 'org.apache.storm.tuple.Fields';
const DECLARER = 'org.apache.storm.topology.OutputFieldsDeclarer';
const LIST_MAKERS = ['java.util.Arrays.asList', 'java.util.List.of', 'java.util.Collections.singletonList'];

/** Bounds recursion, and the time that one class can take. */
const MAX_CALLS = 200;
const MAX_ARRAY = 1000;

/** The fields of each stream, where they could be read. */
export type Streams = Map<string, readonly string[] | undefined>;

/** An array or list. Its items are lost once code that we cannot follow has had it. */
interface Items {
  readonly kind: 'items';
  items: Value[] | undefined;
}

interface Instance {
  readonly kind: 'object';
  readonly type: string;
  /** Otherwise it may be of a subclass. */
  readonly exact: boolean;
  /** The names in a Fields, which never change. */
  names?: readonly string[];
}

type Value = string | number | Items | Instance | { readonly kind: 'declarer' } | undefined;

class Unreadable extends Error {}

/** What `declareOutputFields` declares. With `exact` off, only what no subclass could change without overriding it. */
export function streamsOf(className: string, hierarchy: Hierarchy, exact = true): Streams | undefined {
  const interpreter = new Interpreter(hierarchy);
  const method = interpreter.resolve(className, { name: 'declareOutputFields', parameters: [DECLARER] });
  try {
    interpreter.run(method, [{ kind: 'object', type: className, exact }, { kind: 'declarer' }]);
    return interpreter.streams;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** The exact class of the object that a static method returns. */
export function classCreatedBy(factory: Method, hierarchy: Hierarchy): string | undefined {
  const unknowns = factory.parameters.map(() => undefined);
  return factory.creates ?? asInstance(new Interpreter(hierarchy).attempt(factory, unknowns))?.type;
}

/** Follows straight-line code over constants. Nothing is run: any other value is unknown. */
class Interpreter {
  readonly streams: Streams = new Map();
  private readonly statics = new Map<string, Value>();
  private readonly initialised = new Set<string>();
  private calls = 0;

  constructor(private readonly hierarchy: Hierarchy) {}

  resolve(className: string, { name, parameters }: Pick<MemberName, 'name' | 'parameters'>): Method | undefined {
    // A superclass that we cannot see may hold the method, so the search ends at one.
    for (const ancestor of this.hierarchy.ancestryOf(className).names) {
      const owner = this.hierarchy.find(ancestor);
      if (!owner) break;
      const method = owner.methods.find((other) => other.name === name && other.parameters.join() === parameters.join());
      if (method) return has(method, ABSTRACT) ? undefined : { ...method, owner };
    }
    return undefined;
  }

  /** A call may be beyond us, so long as it cannot declare anything. */
  attempt(method: Method | undefined, args: readonly Value[]): Value {
    try {
      return this.run(method, args);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      args.forEach(loseSightOf);
      return undefined;
    }
  }

  run(method: Method | undefined, args: readonly Value[]): Value {
    if (method?.declares && isDeclarer(args[1])) {
      for (const [stream, fields] of method.declares) this.streams.set(stream, fields ?? undefined);
      return undefined;
    }
    const code = this.calls++ < MAX_CALLS ? method?.code?.() : undefined;
    if (!method || !code) throw new Unreadable();
    const slots = has(method, STATIC) ? slotsOf(method.parameters, false) : [0, ...slotsOf(method.parameters, true)];
    const locals = new Map(slots.map((slot, index) => [slot, args[index]]));
    const stack: Value[] = [];
    for (const instruction of code) {
      if (instruction.op === 'return') break;
      this.step(instruction, stack, locals);
    }
    return stack.pop();
  }

  private step(instruction: Instruction, stack: Value[], locals: Map<number, Value>): void {
    const take = (count: number): Value[] => stack.splice(stack.length - count, count);
    switch (instruction.op) {
      case 'constant':
        return void stack.push(instruction.value);
      case 'load':
        return void stack.push(locals.get(instruction.slot));
      case 'store':
        return void locals.set(instruction.slot, stack.pop());
      case 'new':
        return void stack.push({ kind: 'object', type: instruction.type, exact: true });
      case 'dup':
        return void stack.push(stack.at(-1));
      case 'pop':
        return void stack.pop();
      case 'newarray': {
        const length = stack.pop();
        const isKnown = typeof length === 'number' && length >= 0 && length <= MAX_ARRAY;
        return void stack.push({ kind: 'items', items: isKnown ? Array.from({ length }, () => undefined) : undefined });
      }
      case 'arraystore': {
        const [array, index, value] = take(3);
        const items = itemsIn(array);
        loseSightOf(value);
        if (items && typeof index === 'number' && index in items) items[index] = value;
        else loseSightOf(array);
        return;
      }
      case 'opaque':
        take(instruction.takes).forEach(loseSightOf);
        return void (instruction.gives && stack.push(undefined));
      case 'getstatic':
        return void stack.push(this.constant(instruction.member));
      case 'putstatic':
        // Any code may change an array in a static field.
        loseSightOf(stack.at(-1));
        return void this.statics.set(`${instruction.member.owner}.${instruction.member.name}`, stack.pop());
      case 'virtual':
      case 'special':
      case 'static': {
        const { op, member } = instruction;
        const result = this.call(op, member, take(member.parameters.length + Number(op !== 'static')));
        if (member.returns !== 'void') stack.push(result);
      }
    }
  }

  private call(op: 'virtual' | 'special' | 'static', member: MemberName, args: Value[]): Value {
    const [first, ...rest] = args;
    const receiver = op === 'static' ? undefined : asInstance(first);
    if (op === 'virtual' && isDeclarer(first)) return this.declare(member.name, rest);
    if (receiver?.type === FIELDS && member.name === '<init>') {
      const items = itemsIn(rest[0]);
      receiver.names = items?.every((item) => typeof item === 'string') ? [...items] : undefined;
      return undefined;
    }
    if (LIST_MAKERS.includes(`${member.owner}.${member.name}`)) {
      if (member.parameters[0]?.endsWith('[]')) return first;
      args.forEach(loseSightOf);
      return { kind: 'items', items: args };
    }
    const named = this.resolve(member.owner, member);
    if (op !== 'virtual' || (named && has(named, PRIVATE | FINAL))) return this.attempt(named, args);
    return this.attempt(receiver?.exact ? this.resolve(receiver.type, member) : undefined, args);
  }

  private declare(method: string, args: readonly Value[]): undefined {
    const stream = method === 'declare' ? 'default' : method === 'declareStream' ? args[0] : undefined;
    if (typeof stream !== 'string') throw new Unreadable();
    this.streams.set(stream, asInstance(args.at(-1))?.names);
    return undefined;
  }

  /** The value that a class's initialiser gives a static final field. */
  private constant({ owner: className, name }: MemberName): Value {
    const owner = this.hierarchy.ancestryOf(className).classes.find(({ fields }) => fields.some((field) => field.name === name));
    if (!owner?.fields.some((field) => field.name === name && has(field, FINAL))) return undefined;
    if (!this.initialised.has(owner.name)) {
      this.initialised.add(owner.name);
      const initialiser = owner.methods.find((method) => method.name === '<clinit>');
      this.attempt(initialiser && { ...initialiser, owner }, []);
    }
    return this.statics.get(`${owner.name}.${name}`);
  }
}

function loseSightOf(value: Value): void {
  if (isDeclarer(value)) throw new Unreadable();
  if (typeof value === 'object' && value.kind === 'items') value.items = undefined;
}

function isDeclarer(value: Value): boolean {
  return typeof value === 'object' && value.kind === 'declarer';
}

function itemsIn(value: Value): Value[] | undefined {
  return typeof value === 'object' && value.kind === 'items' ? value.items : undefined;
}

function asInstance(value: Value): Instance | undefined {
  return typeof value === 'object' && value.kind === 'object' ? value : undefined;
}
