import assert from 'node:assert/strict';
import { reading, withClasses } from './support';

const errorsOf = (parts, version?) =>
  withClasses(parts, version)
    .findings.filter(({ severity }) => severity === 'error')
    .map(({ rule }) => rule);

describe('a windowed bolt', () => {
  const top =
    'components: [{ id: ten, className: org.apache.storm.topology.base.BaseWindowedBolt$Count, constructorArgs: [10] }]';
  const plain = 'className: shop.Windows$Plain';
  const windowed = (more = '') => ({ top, bolt: `${plain}\nconfigMethods: [{ name: withWindow, args: [ref: ten] }${more}]` });

  it('needs a window', () => assert.deepEqual(errorsOf({ bolt: plain }), ['empty-window']));

  it('may get it from the file, the config or its own code', () => {
    for (const parts of [
      windowed(),
      { bolt: plain, config: 'topology.bolts.window.length.count: 10' },
      { bolt: plain, top: 'includes: [file: unseen.yaml]' },
      { bolt: 'className: shop.Windows$InConstructor' },
      { bolt: 'className: shop.Windows$InSetter\nproperties: [{ name: size, value: 10 }]' },
    ])
      assert.deepEqual(errorsOf(parts), [], JSON.stringify(parts));
  });

  it('has a stream for late tuples only if it asks for one', () => {
    const late = reading('type: SHUFFLE, streamId: late');
    assert.deepEqual(errorsOf({ ...windowed(), ...late }), ['undeclared-output']);
    assert.deepEqual(errorsOf({ ...windowed(', { name: withLateTupleStream, args: [late] }'), ...late }), []);
  });
});

describe('a KafkaSpout', () => {
  const byField = (field) => ({ kafka: '', grouping: `type: FIELDS\nargs: [${field}]` });

  it('emits the fields of the default translator', () => {
    assert.deepEqual(errorsOf(byField('key')), []);
    assert.deepEqual(errorsOf(byField('user')), ['undeclared-output']);
  });

  it('may emit any once the builder has a translator, or is handed to another class', () => {
    const kafka = 'configMethods: [{ name: setRecordTranslator, args: ["${translator}"] }]';
    assert.deepEqual(errorsOf({ ...byField('user'), kafka }), []);
    assert.deepEqual(errorsOf({ ...byField('user'), bolt: 'className: com.acme.Setup\nconstructorArgs: [ref: builder]' }), []);
  });
});

describe('a value that Storm reads late', () => {
  it('is refused for a wait strategy of Storm 2 on Storm 1', () => {
    const config = 'topology.spout.wait.strategy: org.apache.storm.policy.WaitStrategyPark';
    assert.deepEqual([errorsOf({ config }, '1.2.4'), errorsOf({ config })], [['invalid-config-value'], []]);
  });

  it('is not read when every spout and bolt has its own numTasks', () => {
    const config = 'topology.tasks: 2.0';
    assert.deepEqual(errorsOf({ config, spout: 'numTasks: 2' }), ['invalid-config-value']);
    assert.deepEqual(errorsOf({ config, spout: 'numTasks: 2', bolt: 'numTasks: 2' }), []);
  });
});

describe('a value that is empty or of the wrong shape', () => {
  it('is refused by a primitive setter even on Storm 1', () => {
    const property = (className, name) => ({ bolt: `className: shop.${className}\nproperties: [name: ${name}]` });
    assert.deepEqual(errorsOf(property('Windows$InSetter', 'size'), '1.2.4'), ['invalid-argument']);
    assert.deepEqual(errorsOf(property('Unreadable$Named', 'stream'), '1.2.4'), []);
  });

  it('is refused for a number even when a later key replaces it', () =>
    assert.deepEqual(errorsOf({ bolt: 'parallelism: []\nparallelism: 2' }, '1.2.4'), ['duplicate-key']));

  it("is harmless as a stream's name", () =>
    assert.deepEqual(errorsOf({ streams: '- { name: [], from: source, to: enrich, grouping: { type: ALL } }' }), []));
});
