import type { Example } from '../../../rules/rule';
import { DEFAULTS_RESOURCE, NEW_PACKAGE } from '../release';

export const AGENT = 'http.agent.name: "acmebot"';
export const WITH_DEFAULTS = `includes:\n  - resource: true\n    file: "${DEFAULTS_RESOURCE}"`;
export const BY_URL = 'type: FIELDS\n    args: ["url"]';

export const className = (name: string): string => `className: "${NEW_PACKAGE}.${name}"`;
export const toLedger = (grouping: string): string => `- from: "enrich"\n  to: "ledger"\n  grouping:\n    ${grouping}`;

/** The spout reads a frontier, the bolt `enrich` fetches, and the bolt `ledger` stores what became of each URL. */
export const CRAWL = {
  top: WITH_DEFAULTS,
  config: AGENT,
  spout: className('urlfrontier.Spout'),
  bolt: className('bolt.FetcherBolt'),
  bolts: `- id: "ledger"\n  ${className('urlfrontier.StatusUpdaterBolt')}`,
  streams: toLedger(`${BY_URL}\n    streamId: "status"`),
} satisfies Example;

export const crawlWith = (config: string): Example => ({ ...CRAWL, config: `${AGENT}\n${config}` });
