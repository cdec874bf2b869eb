// Bundled apart, as dist/jars.js, so that a check with no jars does not load the zip library.
export { openJar, type Jar } from './jar';
