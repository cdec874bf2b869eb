import { basename, relative } from 'node:path';
import { nameInJar, type Classpath } from '../../model/classes';
import { memoized } from '../../syntax/memo';
import type { SourceFile } from '../../syntax/source';
import type { Disk } from '../disk';
import { folderContainer, JarCache, type Container, type Entry } from './containers';
import { entriesOfBuild, namedEntries, type Entries, type Origin } from './entries';
import { ProjectClasspath } from './project-classpath';
import { Stamps } from './stamps';

interface Slot {
  readonly origin: Origin;
  current: ProjectClasspath;
  indexing?: Promise<void>;
}

const NOTHING = { containers: [], modules: [], moduleVersions: [], faults: [] };

const BUNDLED_ONLY = new ProjectClasspath(NOTHING, new Stamps());

/** The classpath of each module, indexed in the background when it is first asked for. */
export class Classpaths {
  /** Called when a classpath has become ready, or has been replaced. */
  onChange: (() => void) | undefined;

  private readonly slots = new Map<string, Slot>();
  private readonly jars = new JarCache();
  /** Modules that are asked for together share one look at the disk, since they have most of their files in common. */
  private nextLook: Promise<Stamps> | undefined;

  private constructor(private readonly disk: Disk) {}

  static readonly of = memoized((disk: Disk): Classpaths => new Classpaths(disk));

  get(origin: Origin): Classpath {
    if (!origin.setting && origin.folders.length === 0) return BUNDLED_ONLY;
    const key = JSON.stringify(origin);
    let slot = this.slots.get(key);
    if (!slot) {
      const stamps = new Stamps();
      const named = origin.setting && namedEntries(origin.setting, stamps);
      // Only jars and a build's dependencies take time to find.
      const isReady = named && !named.some(({ path }) => stamps.stat(path)?.isFile());
      const current = isReady
        ? assemble(origin, { entries: named, moduleVersions: [] }, new Map(), stamps)
        : new ProjectClasspath(NOTHING, stamps, false);
      this.slots.set(key, (slot = { origin, current }));
      if (!isReady) this.index(slot);
    }
    return slot.current;
  }

  /** Waits for every classpath that has been asked for. */
  async indexed(): Promise<void> {
    await Promise.all([...this.slots.values()].flatMap(({ indexing }) => indexing ?? []));
  }

  /** Indexes again where a build or an edit has changed a file that was used. The old classes serve until then. */
  refresh(): void {
    const idle = [...this.slots.values()].filter(({ indexing }) => !indexing);
    const stale = new Set([...new Set(idle.map(({ current }) => current.stamps))].filter(({ areCurrent }) => !areCurrent));
    if (stale.size > 0) this.disk.refresh();
    for (const slot of idle) if (stale.has(slot.current.stamps)) this.index(slot);
  }

  /** A file inside a jar of some classpath, by the path that it was given. */
  fileInJar(path: string): SourceFile | undefined {
    const name = nameInJar(path);
    return [...this.slots.values()]
      .map(({ current }) => current.resource(name))
      .find((file) => file && relative(file.path, path) === '');
  }

  private index(slot: Slot): void {
    slot.indexing = this.read(slot.origin).then((classpath) => {
      slot.current = classpath;
      slot.indexing = undefined;
      this.onChange?.();
    });
  }

  private async read(origin: Origin): Promise<ProjectClasspath> {
    const stamps = await (this.nextLook ??= new Promise(setImmediate).then(() => {
      this.nextLook = undefined;
      return new Stamps();
    }));
    const found = origin.setting
      ? { entries: namedEntries(origin.setting, stamps), moduleVersions: [] }
      : entriesOfBuild(origin, this.disk, stamps);
    const opened = new Map<Entry, Container | undefined>();
    for (const entry of found.entries.filter(({ path }) => stamps.stat(path)?.isFile()))
      opened.set(entry, await this.jars.containerOf(entry, stamps).catch(() => undefined));
    return assemble(origin, found, opened, stamps);
  }
}

/** A jar that could not be opened is in `jars` without a container. */
function assemble(
  { folders }: Origin,
  { entries, moduleVersions }: Entries,
  jars: ReadonlyMap<Entry, Container | undefined>,
  stamps: Stamps,
): ProjectClasspath {
  const containers: Container[] = [];
  const faults: string[] = [];
  for (const entry of entries) {
    const container = stamps.stat(entry.path)?.isDirectory() ? folderContainer(entry, stamps) : jars.get(entry);
    const why = jars.has(entry) ? 'is damaged or still being written' : entry.isNamed && 'is on the classpath but does not exist';
    if (container) containers.push(container);
    else if (why) faults.push(`${basename(entry.path)} ${why}, so its classes are not checked.`);
  }
  const modules = [...new Set([...folders.slice(0, 1), ...entries.flatMap(({ module }) => module ?? [])])];
  return new ProjectClasspath({ containers, modules, moduleVersions, faults }, stamps);
}
