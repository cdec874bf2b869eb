import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const cache = path.resolve(__dirname, '../../.cache/catalogue');

function artifactsOf(version: string) {
  const storm = version.startsWith('1.') ? ['storm-core'] : ['storm-client', 'storm-server', 'storm-shaded-deps'];
  return [
    ...storm.map((name) => ({ group: 'org.apache.storm', name, version })),
    // Config's static initialiser asks for a logger, and its methods mention Kryo's Serializer.
    { group: 'org.slf4j', name: 'slf4j-api', version: '1.7.36' },
    { group: 'com.esotericsoftware', name: 'kryo', version: '3.0.3' },
  ].map((artifact) => ({ ...artifact, folder: path.join(cache, version) }));
}

/** Has Maven copy each version's published jars into a folder of its own, and returns the folders. */
export function fetchJars(versions: string[]) {
  const missing = versions
    .flatMap(artifactsOf)
    .filter(({ folder, name, version }) => !existsSync(path.join(folder, `${name}-${version}.jar`)));
  if (missing.length > 0) {
    const items = missing.map(
      ({ group, name, version, folder }) => `<artifactItem><groupId>${group}</groupId><artifactId>${name}</artifactId>
        <version>${version}</version><outputDirectory>${folder}</outputDirectory></artifactItem>`,
    );
    mkdirSync(cache, { recursive: true });
    writeFileSync(
      path.join(cache, 'pom.xml'),
      `<project><modelVersion>4.0.0</modelVersion>
        <groupId>storm-flux</groupId><artifactId>catalogue</artifactId><version>0</version><packaging>pom</packaging>
        <build><plugins><plugin><artifactId>maven-dependency-plugin</artifactId><version>2.8</version>
          <configuration><artifactItems>${items.join('\n')}</artifactItems></configuration>
        </plugin></plugins></build>
      </project>`,
    );
    execFileSync('mvn', ['--quiet', '--batch-mode', 'dependency:copy'], { cwd: cache, stdio: 'inherit' });
  }
  return versions.map((version) => path.join(cache, version));
}
