export { Resolver } from './dependencies';
export { stormVersionOfPom } from './storm-version';
