// The comparison with Storm must be able to fail. The verdicts here are as the judge words them.
import assert from 'node:assert/strict';
import { compare } from '../storm/compare';
import { filesOf } from '../support/examples';
import { project } from '../support/project';

const refusal = (stage, exception, message, setting = null) => ({
  accepted: false,
  stage,
  exceptions: [exception],
  message,
  setting,
});
const badSetting = (key) => refusal('submit', 'IllegalArgumentException', 'Field TOPOLOGY_X must be an Integer', key);
const one = { executors: 1, tasks: 1 };
const acceptance = (config) => ({
  accepted: true,
  name: 'orders',
  config: { 'topology.max.spout.pending': 500, ...config },
  components: { source: one, enrich: one, __acker: one },
});

const outcomeOf = (example, verdict, alone = []) =>
  compare(project(filesOf({ ...example, settings: 'stormVersion: 1.2.4' })), verdict, alone).outcome;

describe('the comparison with Storm', () => {
  const workers = { config: 'topology.workers: many' };

  it("counts an error about Storm's cause", () => assert.equal(outcomeOf(workers, badSetting('topology.workers')), 'caught'));

  it('counts no error of another rule, about another key, or for a cause that it does not know', () => {
    assert.equal(outcomeOf({ grouping: 'type: shuffle' }, badSetting('topology.workers')), 'missed');
    assert.equal(outcomeOf(workers, badSetting('topology.tasks')), 'missed');
    assert.equal(outcomeOf(workers, refusal('worker', 'IllegalStateException', 'Something new')), 'missed');
  });

  it('counts no syntax error past the line where Storm stopped', () => {
    const at = (line) => refusal('parse', 'ScannerException', `not allowed here;  in 'string', line ${line}, column 7:`);
    assert.deepEqual(
      [2, 4].map((line) => outcomeOf({ config: 'a: b: c' }, at(line))),
      ['missed', 'caught'],
    );
  });

  it('counts an error about a second fault that Storm refuses too', () => {
    assert.equal(outcomeOf(workers, badSetting('topology.tasks'), [badSetting('topology.workers')]), 'caught');
    assert.equal(outcomeOf(workers, badSetting('topology.tasks'), [acceptance({})]), 'missed');
  });

  it('lets a placeholder in a comment excuse nothing', () => {
    assert.equal(outcomeOf({ top: '# ${x}' }, badSetting('topology.workers')), 'missed');
    assert.equal(outcomeOf({ top: '# ${x}' }, acceptance({})), 'same model');
    assert.equal(outcomeOf({ top: '# ${x}', config: 'a: 1' }, acceptance({ a: 2 })), 'model differs');
  });

  it('excuses only the value in which Storm shows the placeholder', () => {
    assert.equal(outcomeOf({ config: 'a: ${x}' }, acceptance({ a: '${x}' })), 'unfilled placeholder');
    assert.equal(outcomeOf({ config: 'a: ${x}\nb: 1' }, acceptance({ a: '${x}', b: 2 })), 'model differs');
  });

  it('reports any error on a file that Storm accepts', () => assert.equal(outcomeOf(workers, acceptance({})), 'false error'));
});
