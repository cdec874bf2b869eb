import { buildsOf } from '../../java/bindings';
import { leavesWindowToFile } from '../../java/windows';
import { isCertain } from '../../sources/flux/topology';
import { headOf } from '../../syntax/nodes';
import type { Example, Rule } from '../rule';

const window = (size: number): Example => ({
  top: `components:\n  - id: "batch"\n    className: "org.apache.storm.topology.base.BaseWindowedBolt$Count"\n    constructorArgs: [${size}]`,
  bolt: 'className: "com.acme.WindowBolt"\nconfigMethods:\n  - name: "withTumblingWindow"\n    args: [ref: "batch"]',
});

const LENGTH_KEYS = ['topology.bolts.window.length.count', 'topology.bolts.window.length.duration.ms'];

export const emptyWindow: Rule = {
  name: 'empty-window',
  severity: 'error',
  summary: "A window's length or slide is not above zero, or a windowed bolt has no window.",
  why: 'BaseWindowedBolt throws while Flux builds the bolt. A duration is rounded down to whole milliseconds first. With no length at all the worker throws at start-up, which is reported where the class is seen to set none itself.',
  bad: window(0),
  good: window(100),
  *topology({ windows }) {
    for (const { length, slide, at } of windows) {
      const empty = [length, slide].find(({ size }) => size <= 0);
      if (empty)
        yield {
          at,
          message: `A window's ${empty === length ? 'length' : 'slide'} must be above 0, but is ${empty.size} ${empty.unit}.`,
        };
    }
  },
  *flux(flux, analysis) {
    if (LENGTH_KEYS.some((key) => flux.config.number(key).value !== null)) return;
    for (const { id, kind, deployed, tasks } of flux.vertices) {
      const bolt = kind === 'bolt' && deployed && tasks ? flux.sections.bolts.winners.get(id) : undefined;
      if (!bolt || !isCertain(flux, bolt) || bolt.calls.some(({ method }) => /^with(?:Tumbling)?Window$/.test(method ?? '')))
        continue;
      const build = buildsOf(analysis, flux).seeing(bolt);
      if (build && leavesWindowToFile(bolt, build))
        yield {
          at: headOf(bolt.calls[0].at),
          message:
            'The worker crashes at start-up: this windowed bolt has no window. Call withWindow or withTumblingWindow in its configMethods.',
        };
    }
  },
};
