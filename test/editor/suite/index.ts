import { Mocha } from 'mocha';
import { writeFileSync } from 'node:fs';

export async function run() {
  const mocha = new Mocha({ timeout: 60_000, failZero: true, color: false });
  mocha.suite.emit('pre-require', globalThis, 'suite', mocha);
  await import('./checking');
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures) throw new Error(`${failures} editor tests failed`);
  writeFileSync(process.env.RESULT_FILE, 'passed');
}
