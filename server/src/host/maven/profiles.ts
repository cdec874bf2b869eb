import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { interpolate } from './interpolate';
import type { Invocation } from './invocation';
import type { Pom, Profile } from './pom';

/** Says whether to take as active a profile that only the machine which runs the build can decide. */
export type Assume = (profile: Profile) => boolean;

const SET_BY_THE_JVM = /^!?(?:java|os|sun)\./;

/**
 * The profiles of a POM that are active for a project, which may be its child: files are looked for in the project's folder.
 * One that is active by default yields to any other of the same POM.
 */
export function activeProfilesOf(pom: Pom, project: Pom, invocation: Invocation, assume: Assume): Profile[] {
  const chosen = pom.profiles.filter((profile) => isChosen(profile, project, invocation, assume));
  return chosen.length > 0 ? chosen : pom.profiles.filter((profile) => isActiveByDefault(profile, invocation));
}

/** The active profiles of settings.xml, where those that are active by default do not yield. */
export function activeSettingsProfiles(project: Pom, invocation: Invocation, assume: Assume): Profile[] {
  return invocation.settingsProfiles.filter(
    (profile) => isActiveByDefault(profile, invocation) || isChosen(profile, project, invocation, assume),
  );
}

function isActiveByDefault({ id, isDefault }: Profile, { switches }: Invocation): boolean {
  return isDefault && switches.get(id) !== false;
}

function isChosen(profile: Profile, pom: Pom, { switches, systemProperty, userProperties }: Invocation, assume: Assume): boolean {
  const { id, property, file, dependsOnMachine } = profile;
  const switched = switches.get(id);
  if (switched !== undefined) return switched;
  const isOfJvm = property !== undefined && SET_BY_THE_JVM.test(property.name);
  if (property && !isOfJvm && !holds(property, systemProperty)) return false;
  if (file) {
    const folder = dirname(pom.path);
    const path = interpolate(file.exists || file.missing, (name) =>
      /^(?:project\.)?basedir$/.test(name)
        ? folder
        : (userProperties.get(name) ?? pom.properties.get(name) ?? systemProperty(name)),
    );
    if (path === '' || existsSync(resolve(folder, path)) !== Boolean(file.exists)) return false;
  }
  return dependsOnMachine || isOfJvm ? assume(profile) : (property ?? file) !== undefined;
}

/** A "!" turns the test of the value around, or that of the name if there is no value. */
function holds({ name, value }: NonNullable<Profile['property']>, valueOf: Invocation['systemProperty']): boolean {
  const actual = valueOf(name.replace(/^!/, ''));
  return value ? (actual === value.replace(/^!/, '')) !== value.startsWith('!') : Boolean(actual) !== name.startsWith('!');
}
