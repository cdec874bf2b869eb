import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const CACHE = resolve(__dirname, '../../.cache/signatures');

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
        <groupId>storm-flux</groupId><artifactId>signatures</artifactId><version>0</version><packaging>pom</packaging>
        <build><plugins><plugin><artifactId>maven-dependency-plugin</artifactId><version>2.8</version>
          <configuration><outputDirectory>.</outputDirectory><artifactItems>${items.join('\n')}</artifactItems></configuration>
        </plugin></plugins></build>
      </project>`,
    );
    execFileSync('mvn', ['--quiet', '--batch-mode', 'dependency:copy'], { cwd: CACHE, stdio: 'inherit' });
  }
  return artifacts.map(pathOf);
}
