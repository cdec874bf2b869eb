import type { Framework } from '../../model/project';
import { classSetOf } from './class-set';
import { keySetOf } from './key-set';
import { DEFAULTS_RESOURCE, releaseOf } from './release';
import { starterAt } from './starter';

export const stormCrawler: Framework = {
  configResources: [DEFAULTS_RESOURCE],
  keysFor(signs) {
    const release = releaseOf(signs);
    return release && keySetOf(release);
  },
  classesFor(signs) {
    const release = releaseOf(signs);
    return release && classSetOf(release);
  },
  startersAt: (path, project) => [starterAt(path, project)],
};
