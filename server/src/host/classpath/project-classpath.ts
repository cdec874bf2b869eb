import { basename, join, posix } from 'node:path';
import { readClassFile } from '../../java/class-file';
import { type Classpath, type JavaClass } from '../../model/classes';
import { isJavaName } from '../../syntax/scalars';
import { cached } from '../../syntax/memo';
import { SourceFile } from '../../syntax/source';
import { bundledIn, bundledReleases } from './bundled';
import type { Container } from './containers';
import { layoutsIn, type SourceRoot } from './layout';
import type { Stamps } from './stamps';

interface Contents {
  readonly containers: readonly Container[];
  /** The folders of the project's modules, built or not. */
  readonly modules: readonly string[];
  readonly moduleVersions: readonly string[];
  readonly faults: readonly string[];
}

/** A class that the project has. Its signature is absent when it is damaged, or older than its source. */
interface Own {
  readonly container: Container | undefined;
  readonly javaClass?: JavaClass;
}

const NAMED_CLASS = /^(?!META-INF\/)(?!.*(?:\$\d|-)).*\.class$/;

/** The classpath as it was at one moment. A rebuild makes a new one. */
export class ProjectClasspath implements Classpath {
  private readonly damaged = new Map<Container, string>();
  private sourceRoots: readonly SourceRoot[] | undefined;
  private listed: ReturnType<Classpath['names']> | undefined;

  constructor(
    private readonly contents: Contents,
    readonly stamps: Stamps,
    readonly isReady = true,
  ) {}

  get releases(): readonly string[] {
    return bundledReleases();
  }

  get moduleVersions(): readonly string[] {
    return this.contents.moduleVersions;
  }

  get size(): number {
    return this.contents.containers.length;
  }

  get faults(): readonly string[] {
    return [...this.contents.faults, ...this.damaged.values()];
  }

  find(name: string, release: string): JavaClass | undefined {
    const own = this.ownClass(name);
    return own ? own.javaClass : this.isReady ? bundledIn(release).find(name) : undefined;
  }

  names(release: string): ReturnType<Classpath['names']> {
    const namesOf = (inJars: boolean): string[] =>
      this.contents.containers.flatMap((container) => (container.isJar === inJars ? classNames([...container.names()]) : []));
    this.listed ??= { own: namesOf(false), others: namesOf(true) };
    return { own: this.listed.own, others: bundledIn(release).names.concat(this.listed.others) };
  }

  namesIn(packageName: string, release: string): readonly string[] {
    const folder = `${packageName.replaceAll('.', '/')}/`;
    return [
      ...this.contents.containers.flatMap((container) => classNames(container.filesIn(folder))),
      ...bundledIn(release).namesIn(packageName),
    ];
  }

  originOf(name: string): string | undefined {
    return this.ownClass(name)?.container?.path;
  }

  sourceOf(name: string): string | undefined {
    const file = name.replace(/\$.*/, '').replaceAll('.', '/');
    this.sourceRoots ??= this.contents.modules.flatMap((module) => layoutsIn(this.stamps)(module).sourceRoots);
    return this.sourceRoots
      .map(({ folder, extension }) => join(folder, `${file}.${extension}`))
      .find((path) => this.stamps.stat(path)?.isFile());
  }

  resource(name: string): SourceFile | undefined {
    return this.resourceAt(posix.normalize(`/${name}`).slice(1));
  }

  lacks(file: string): boolean {
    return this.isReady && !this.firstWith(posix.normalize(`/${file}`).slice(1), this.contents.containers) && !this.faults[0];
  }

  private readonly resourceAt = cached((entry: string): SourceFile | undefined => {
    // The build's copies of the project's own resources may be old, and are not the files to edit.
    const containers = this.contents.containers.filter(({ isJar, module }) => isJar || module === undefined);
    const [container, bytes] = this.firstWith(entry, containers) ?? [];
    const path = container && join(container.isJar ? `${container.path}!` : container.path, entry);
    return path && bytes ? new SourceFile(path, new TextDecoder().decode(bytes)) : undefined;
  });

  private readonly ownClass = cached((name: string): Own | undefined => {
    if (name.startsWith('java.') || !isJavaName(name)) return undefined;
    const file = `${name.replaceAll('.', '/')}.class`;
    const [container, bytes] = this.firstWith(file, this.contents.containers) ?? [];
    if (!container) return this.sourceOf(name) ? { container } : undefined;
    const isNewer = (className: string): boolean => {
      const source = container.module === undefined ? undefined : this.sourceOf(className);
      return source !== undefined && (this.stamps.stat(source)?.mtimeMs ?? 0) > container.modifiedAt(file);
    };
    if (!bytes || isNewer(name)) return { container };
    try {
      const javaClass = readClassFile(bytes);
      // A file system that ignores case finds classes that Java will not.
      if (javaClass.name !== name) return undefined;
      // The compiler copies constants, such as stream names, into the classes that use them.
      const isCodeOld = container.module !== undefined && javaClass.mentions().some(isNewer);
      const methods = javaClass.methods.map((method) => (isCodeOld ? { ...method, code: undefined } : method));
      return { container, javaClass: { ...javaClass, methods } };
    } catch (error) {
      this.noteDamage(container, file, error);
      return { container };
    }
  });

  /** A damaged file has no bytes, but still hides those of its name further on. */
  private firstWith(file: string, containers: readonly Container[]): [Container, Buffer?] | undefined {
    for (const container of containers) {
      try {
        const bytes = container.read(file);
        if (bytes) return [container, bytes];
      } catch (error) {
        this.noteDamage(container, file, error);
        return [container];
      }
    }
    return undefined;
  }

  private noteDamage(container: Container, file: string, error: unknown): void {
    if (!this.damaged.has(container))
      this.damaged.set(container, `${file} in ${basename(container.path)} cannot be read: ${(error as Error).message}.`);
  }
}

function classNames(files: readonly string[]): string[] {
  return files.filter((file) => NAMED_CLASS.test(file)).map((file) => file.slice(0, -'.class'.length).replaceAll('/', '.'));
}
