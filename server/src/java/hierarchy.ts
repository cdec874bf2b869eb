import { ENUM, FINAL, has, INTERFACE, PUBLIC, STATIC, type JavaClass, type JavaField, type JavaMethod } from '../model/classes';
import { cached } from '../syntax/memo';

export const OBJECT = 'java.lang.Object';
export const STRING = 'java.lang.String';

export interface Method extends JavaMethod {
  readonly owner: JavaClass;
}

export interface Field extends JavaField {
  readonly owner: JavaClass;
}

interface Ancestry {
  /** The class, its superclasses, then its interfaces. */
  readonly classes: readonly JavaClass[];
  /** With those that we cannot see. */
  readonly names: ReadonlySet<string>;
  readonly complete: boolean;
}

/** Answers what Java's reflection would, or `undefined` where that depends on a class that we cannot see. */
export class Hierarchy {
  constructor(readonly find: (name: string) => JavaClass | undefined) {}

  readonly ancestryOf = cached((name: string): Ancestry => {
    const names = new Set([name]);
    for (const next of names) names.add(this.find(next)?.parents[0] ?? name);
    for (const next of names) for (const parent of this.find(next)?.parents ?? []) names.add(parent);
    const classes = [...names].flatMap((next) => this.find(next) ?? []);
    return { classes, names, complete: classes.length === names.size };
  });

  isSubtype(name: string, parent: string): boolean | undefined {
    if (name === parent || parent === OBJECT) return true;
    if (isArray(name)) {
      if (!isArray(parent)) return parent === 'java.io.Serializable' || parent === 'java.lang.Cloneable';
      const [own, wanted] = [elementOf(name), elementOf(parent)];
      return !isPrimitive(own) && !isPrimitive(wanted) && this.isSubtype(own, wanted);
    }
    if (isArray(parent) || isPrimitive(parent)) return false;
    const { names, complete } = this.ancestryOf(name);
    if (names.has(parent)) return true;
    return complete || this.isFinal(parent) ? false : undefined;
  }

  isFinal(name: string): boolean {
    return has(this.find(name) ?? { flags: 0 }, FINAL);
  }

  constructorsOf(owner: JavaClass): Method[] {
    return owner.methods.filter(({ name }) => name === '<init>').map((method) => ({ ...method, owner }));
  }

  /** `Class.getMethods`, with one method for each list of parameters: a bridge to a narrower return type binds alike. */
  methodsOf(className: string, named?: string): Method[] {
    const methods = new Map<string, Method>();
    for (const owner of this.ancestryOf(className).classes) {
      const hidesStatics = has(owner, INTERFACE) && owner.name !== className;
      for (const method of owner.methods) {
        if ((named ?? method.name) !== method.name || method.name.startsWith('<') || !has(method, PUBLIC)) continue;
        const key = `${method.name}(${method.parameters.join()})`;
        if (!methods.has(key) && !(hidesStatics && has(method, STATIC))) methods.set(key, { ...method, owner });
      }
    }
    return [...methods.values()];
  }

  /** `Class.getFields` */
  fieldsOf(className: string): Field[] {
    return this.ancestryOf(className).classes.flatMap((owner) =>
      owner.fields.filter((field) => has(field, PUBLIC)).map((field) => ({ ...field, owner })),
    );
  }

  /** Nothing for a type that is not an enum that we can see. */
  constantsOf(type: string): string[] | undefined {
    const found = isArray(type) || isPrimitive(type) ? undefined : this.find(type);
    return found && has(found, ENUM) ? found.fields.filter((field) => has(field, ENUM)).map(({ name }) => name) : undefined;
  }
}

export function isPrimitive(type: string): boolean {
  return /^(?:boolean|byte|char|short|int|long|float|double|void)$/.test(type);
}

export function isArray(type: string): boolean {
  return type.endsWith('[]');
}

export function elementOf(arrayType: string): string {
  return arrayType.slice(0, -2);
}
