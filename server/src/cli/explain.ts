import { readFile } from 'node:fs/promises';
import { rulePagePath } from '../host/rule-pages';
import { rules } from '../rules/registry';
import { quote } from '../words/phrases';
import { closest, didYouMean } from '../words/spelling';

export async function run([name]: string[]): Promise<number> {
  const names = rules.map((rule) => rule.name);
  if (name === undefined) {
    const width = Math.max(...names.map(({ length }) => length));
    for (const rule of rules) console.log(`${rule.name.padEnd(width)}  ${rule.severity.padEnd(7)}  ${rule.summary}`);
  } else if (names.includes(name)) {
    process.stdout.write(await readFile(rulePagePath(name), 'utf8'));
  } else {
    throw new Error(`There is no rule ${quote(name)}.${didYouMean(closest(name, names))}`);
  }
  return 0;
}
