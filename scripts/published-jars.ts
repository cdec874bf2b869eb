import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const CACHE = resolve(__dirname, '../.cache/published-jars');
/** From 3.11 the plugin reads a jar's POM to copy it, and some repositories lack the parent of Flux's. */
const PLUGIN_VERSION = '3.10.0';

/** Has Maven copy published jars, given as `group:artifact:version`, without their dependencies. Returns their paths. */
export function publishedJars(coordinates: string[]) {
  const artifacts = coordinates.map((text) => text.split(':'));
  const pathOf = ([, name, version]: string[]) => join(CACHE, `${name}-${version}.jar`);
  const items = artifacts
    .filter((artifact) => !existsSync(pathOf(artifact)))
    .map(
      ([group, name, version]) =>
        `<artifactItem><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version></artifactItem>`,
    );
  if (items.length > 0) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(
      join(CACHE, 'pom.xml'),
      `<project><modelVersion>4.0.0</modelVersion>
        <groupId>storm-flux</groupId><artifactId>published-jars</artifactId><version>0</version><packaging>pom</packaging>
        <build><plugins><plugin><artifactId>maven-dependency-plugin</artifactId><version>${PLUGIN_VERSION}</version>
          <configuration><outputDirectory>.</outputDirectory><artifactItems>${items.join('\n')}</artifactItems></configuration>
        </plugin></plugins></build>
      </project>`,
    );
    execFileSync('mvn', ['--quiet', '--batch-mode', 'dependency:copy'], { cwd: CACHE, stdio: 'inherit' });
  }
  return artifacts.map(pathOf);
}
