import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Disk } from '../../../server/src/host/disk';
import { topologyText } from '../../support/examples';
import { project } from '../../support/project';

export const FIXTURES = join(__dirname, 'fixtures');
export const JAR = readFileSync(join(FIXTURES, 'shop.jar'));

/** The files of one of the fixtures' folders, to be put under `prefix`. */
export function fixtures(folder: 'src' | 'classes', prefix: string) {
  const names = readdirSync(join(FIXTURES, folder, 'shop'));
  return Object.fromEntries(names.map((name) => [`${prefix}/shop/${name}`, readFileSync(join(FIXTURES, folder, 'shop', name))]));
}

const disk = new Disk();

/** The usual small topology, whose bolt `enrich` is a PriceBolt, checked against the fixtures' classes. */
export function withClasses({ bolt = '', ...parts }, stormVersion: string | null = '2.8.4') {
  const text = topologyText({ ...parts, bolt: /^className/.test(bolt) ? bolt : `className: shop.PriceBolt\n${bolt}`.trim() });
  const overrides = { stormVersion: stormVersion ?? undefined, classpath: [join(FIXTURES, 'classes')] };
  const checked = project({ 'topology.yaml': text.replace('$0', '') }, 'topology.yaml', { disk, overrides });
  return { ...checked, offset: text.indexOf('$0') };
}

/** The parts of a topology in which a bolt reads from `enrich`. */
export const reading = (grouping: string) => ({
  bolts: '- { id: write, className: com.acme.WriteBolt }',
  streams: `- { from: enrich, to: write, grouping: { ${grouping} } }`,
});

export const reported = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'hint').map(({ severity, message }) => `${severity}: ${message}`);
