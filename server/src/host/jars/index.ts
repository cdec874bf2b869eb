// Bundled apart, as dist/jars.js, so that a check with no jars and no POM does not load the zip and XML libraries.
export { openJar, type Jar } from './jar';
export { Resolver } from './maven';
export { stormVersionOfPom } from './storm-version';
