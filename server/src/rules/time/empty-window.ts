import { missingWindows } from '../java/missing-windows';
import type { Example, Rule } from '../rule';

const window = (size: number): Example => ({
  top: `components:\n  - id: "batch"\n    className: "org.apache.storm.topology.base.BaseWindowedBolt$Count"\n    constructorArgs: [${size}]`,
  bolt: 'className: "com.acme.WindowBolt"\nconfigMethods:\n  - name: "withTumblingWindow"\n    args: [ref: "batch"]',
});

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
  flux: missingWindows,
};
