/** Small Maven builds in which the module `app` gets Storm 2.8.4, and a careless reading gets 1.2.4 or nothing. */
export const RIGHT = '2.8.4';
export const WRONG = '1.2.4';

/** `home` is the user's home folder. */
export const LOCAL_REPOSITORY = 'home/.m2/repository';

const tag = (name, ...parts) => `<${name}>${parts.join('')}</${name}>`;
const named = (artifact, version = '1', group = 'a') =>
  tag('groupId', group) + tag('artifactId', artifact) + (version && tag('version', version));
export const pom = (artifact, ...parts) => tag('project', tag('modelVersion', '4.0.0'), named(artifact), ...parts);
const base = (artifact, ...parts) => pom(artifact, tag('packaging', 'pom'), ...parts);
const parent = (artifact, more = '') => tag('parent', named(artifact), more);
const modules = (...names) => tag('modules', ...names.map((name) => tag('module', name)));
const needs = (...dependencies) => tag('dependencies', ...dependencies.map((dependency) => tag('dependency', dependency)));
const manages = (...dependencies) => tag('dependencyManagement', needs(...dependencies));
const bom = (artifact) => named(artifact) + tag('type', 'pom') + tag('scope', 'import');
const flux = (version = '') => named('flux-core', version, 'org.apache.storm');
const storm = (version) => tag('properties', tag('storm', version));
const profile = (id, activation, ...parts) => tag('profile', tag('id', id), tag('activation', activation), ...parts);
const profiles = (...all) => tag('profiles', ...all);
const installed = (artifact, text, repository = LOCAL_REPOSITORY) => ({
  [`${repository}/a/${artifact}/1/${artifact}-1.pom`]: text,
});

const BY_DEFAULT = tag('activeByDefault', true);
const USES_PROPERTY = needs(flux('${storm}'));
const app = (...parts) => ({ 'app/pom.xml': pom('app', ...parts) });
const withProfiles = (version, ...all) => app(storm(version), USES_PROPERTY, profiles(...all));
const withParentIn = (repository) => ({
  ...app(parent('firm', '<relativePath/>'), USES_PROPERTY),
  ...installed('firm', base('firm', storm(RIGHT)), repository),
});
const settings = (...parts) => tag('settings', ...parts);

interface Build {
  readonly files: Record<string, string>;
  /** Where Maven is told to keep its local repository. */
  readonly repository?: string;
}

const plain: Record<string, Build['files']> = {
  "a developer's properties": app(tag('developers', tag('developer', storm(WRONG))), storm(RIGHT), USES_PROPERTY),
  "a plugin's dependency": app(
    tag('build', tag('plugins', tag('plugin', named('tool'), needs(flux(WRONG))))),
    needs(flux(RIGHT)),
  ),
  'a property that the child overrides': {
    'pom.xml': base('all', modules('app'), storm(WRONG), manages(flux('${storm}'))),
    ...app(parent('all'), storm(RIGHT), needs(flux())),
  },
  'an inherited dependency': { 'pom.xml': base('all', modules('app'), needs(flux(RIGHT))), ...app(parent('all')) },
  'a parent in a folder beside it': {
    'firm/pom.xml': base('firm', storm(RIGHT)),
    ...app(parent('firm', tag('relativePath', '../firm')), USES_PROPERTY),
  },
  'an installed parent, when relativePath is empty': {
    'pom.xml': base('firm', modules('app'), storm(WRONG)),
    ...withParentIn(LOCAL_REPOSITORY),
  },
  'an installed parent, under an unrelated POM': {
    'pom.xml': base('all', modules('app'), storm(WRONG)),
    ...withParentIn(LOCAL_REPOSITORY),
  },
  'an installed parent, under another version of it': {
    'pom.xml': base('firm', modules('app'), storm(WRONG)).replace('<version>1<', '<version>2<'),
    ...app(parent('firm'), USES_PROPERTY),
    ...installed('firm', `\uFEFF${base('firm', storm(RIGHT))}`),
  },
  "the parent's version": {
    'pom.xml': base('all', modules('app')).replace('<version>1<', `<version>${RIGHT}<`),
    ...app(tag('parent', named('all', RIGHT)), needs(flux('${project.parent.version}'))),
  },
  'the first of two BOMs, which keeps its own properties': {
    ...app(storm(WRONG), manages(bom('first'), bom('second')), needs(flux())),
    ...installed('first', base('first', storm(RIGHT), manages(flux('${storm}')))),
    ...installed('second', base('second', manages(flux(WRONG)))),
  },
  "the child's BOM before the parent's": {
    'pom.xml': base('all', modules('app'), manages(bom('second'))),
    ...app(parent('all'), manages(bom('first')), needs(flux())),
    ...installed('first', base('first', manages(flux(RIGHT)))),
    ...installed('second', base('second', manages(flux(WRONG)))),
  },
  "the parent's entry before the child's BOM": {
    'pom.xml': base('all', modules('app'), manages(flux(RIGHT))),
    ...app(parent('all'), manages(bom('first')), needs(flux())),
    ...installed('first', base('first', manages(flux(WRONG)))),
  },
  'a BOM among the other modules': {
    'pom.xml': base('all', modules('app', 'versions')),
    'versions/pom.xml': base('versions', manages(flux(RIGHT))),
    ...app(manages(bom('versions')), needs(flux())),
  },
  'a dependency of a dependency, at the managed version': {
    ...app(manages(flux(RIGHT)), needs(named('lib'))),
    ...installed('lib', pom('lib', needs(flux(WRONG)))),
  },
  'a dependency of another module': {
    'pom.xml': base('all', modules('app', 'lib')),
    'lib/pom.xml': pom('lib', needs(flux(RIGHT))),
    ...app(needs(named('lib'))),
  },
  'the last profile that is active by default': withProfiles(
    WRONG,
    profile('p', BY_DEFAULT, storm(WRONG)),
    profile('q', BY_DEFAULT, storm(RIGHT)),
    profile('r', '', storm(WRONG)),
  ),
  "a profile's dependency": app(needs(flux(WRONG)), profiles(profile('p', BY_DEFAULT, needs(flux(RIGHT))))),
  "the child's property before the parent's profile": {
    'pom.xml': base('all', modules('app'), profiles(profile('p', BY_DEFAULT, storm(WRONG)))),
    ...app(parent('all'), storm(RIGHT), USES_PROPERTY),
  },
  'a profile for a missing property, which ends the default one': withProfiles(
    RIGHT,
    profile('p', BY_DEFAULT, storm(WRONG)),
    profile('q', tag('property', tag('name', '!legacy'))),
  ),
  "a parent's profile for a file of the child": {
    'pom.xml': base('all', modules('app'), storm(WRONG), profiles(profile('p', tag('file', tag('exists', 'new')), storm(RIGHT)))),
    'app/new': '',
    ...app(parent('all'), USES_PROPERTY),
  },
  'a profile for a JDK that changes nothing': withProfiles(RIGHT, profile('p', tag('jdk', '[9,)'), tag('properties', '<x/>'))),
  '-D in maven.config': { ...app(storm(WRONG), USES_PROPERTY), 'app/.mvn/maven.config': `-B\n-Dstorm=${RIGHT}\n-nsu` },
  'the last -D in maven.config': {
    ...app(USES_PROPERTY),
    '.mvn/maven.config': `-Dstorm=${WRONG}\r\n--define\r\nstorm=${RIGHT}\r\n`,
  },
  "-D that a BOM's own property beats": {
    ...app(manages(bom('first')), needs(flux())),
    ...installed('first', base('first', storm(RIGHT), manages(flux('${storm}')))),
    '.mvn/maven.config': `-Dstorm=${WRONG}`,
  },
  "-D that a dependency's own property beats": {
    ...app(needs(named('lib'))),
    ...installed('lib', pom('lib', storm(RIGHT), USES_PROPERTY)),
    '.mvn/maven.config': `-Dstorm=${WRONG}`,
  },
  'the nearest .mvn only': {
    ...app(storm(RIGHT), USES_PROPERTY),
    'app/.mvn/jvm.config': '',
    '.mvn/maven.config': `-Dstorm=${WRONG}`,
  },
  '-D in jvm.config, which the POM beats': { ...app(storm(RIGHT), USES_PROPERTY), '.mvn/jvm.config': `-Dstorm=${WRONG}` },
  '-P in maven.config': {
    ...withProfiles(WRONG, profile('new', '', storm(RIGHT)), profile('old', BY_DEFAULT, storm(WRONG))),
    '.mvn/maven.config': '-P other,new',
  },
  'a profile that maven.config turns off': {
    ...withProfiles(RIGHT, profile('old', BY_DEFAULT, storm(WRONG))),
    '.mvn/maven.config': '-P!old',
  },
  "a profile for a property's value": {
    ...withProfiles(WRONG, profile('p', tag('property', tag('name', 'line'), tag('value', '2')), storm(RIGHT))),
    '.mvn/maven.config': '-Dline=2',
  },
  'a profile of settings.xml': {
    ...app(storm(WRONG), USES_PROPERTY),
    'home/.m2/settings.xml': settings(profiles(profile('p', '', storm(RIGHT))), tag('activeProfiles', tag('activeProfile', 'p'))),
  },
};

const elsewhere = (repository, files): Build => ({ repository, files: { ...withParentIn(repository), ...files } });

export const BUILDS: Record<string, Build> = {
  ...Object.fromEntries(Object.entries(plain).map(([name, files]) => [name, { files }])),
  'the repository of settings.xml': elsewhere('home/jars', {
    'home/.m2/settings.xml': settings(tag('localRepository', '${user.home}/jars')),
  }),
  'the repository of maven.config': elsewhere('app/jars', {
    'home/.m2/settings.xml': settings(tag('localRepository', '${user.home}/jars')),
    'app/.mvn/maven.config': '-Dmaven.repo.local=jars',
  }),
  'the repository of jvm.config': elsewhere('app/jars', { 'app/.mvn/jvm.config': '-Xss2m\n-Dmaven.repo.local=jars' }),
  'the repository of the settings that maven.config names': elsewhere('home/jars', {
    'app/.mvn/maven.config': '--settings\n.mvn/settings.xml',
    'app/.mvn/settings.xml': settings(tag('localRepository', '${user.home}/jars')),
  }),
};

/** Builds whose version cannot be told from the files. */
export const UNDECIDED: Record<string, Build['files']> = {
  'a parent that is not installed': {
    'pom.xml': base('all', modules('app'), storm(WRONG), needs(flux(WRONG))),
    ...app(parent('firm'), USES_PROPERTY),
  },
  'an earlier BOM that is not installed': {
    ...app(manages(bom('first'), bom('second')), needs(flux())),
    ...installed('second', base('second', manages(flux(WRONG)))),
  },
  'a profile for a JDK': withProfiles(RIGHT, profile('p', tag('jdk', '1.8'), storm(WRONG))),
  'a default profile that one for a system may end': withProfiles(
    WRONG,
    profile('p', BY_DEFAULT, storm(RIGHT)),
    profile('q', tag('os', tag('family', 'mac'))),
  ),
  'a range': app(needs(flux('[1.0,3.0)'))),
  'a part of the version': app(needs(flux('2.8.${patch}'))),
  'a property that names itself': app(storm('${storm}${storm}'), USES_PROPERTY),
  'a BOM that imports itself': {
    ...app(manages(bom('first')), needs(flux())),
    ...installed('first', base('first', manages(bom('first')))),
  },
};

/** An aggregator that manages Storm and each of its modules, which all use the first. */
export function manyModules(count: number): Build['files'] {
  const names = Array.from({ length: count }, (_, index) => `m${index}`);
  const uses = (name) => (name === 'm0' ? needs(flux()) : needs(named('m0', ''), named('lib')));
  return {
    'pom.xml': base('all', modules(...names), manages(flux(RIGHT), ...names.map((name) => named(name)))),
    ...Object.fromEntries(names.map((name) => [`${name}/pom.xml`, pom(name, parent('all'), uses(name))])),
  };
}
