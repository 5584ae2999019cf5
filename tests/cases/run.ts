import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Case } from './adapter';
import { playCase } from './play';

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: npm run -s cases -- FILE...');
  process.exit(2);
}

let passed = 0;
let failed = 0;

function report(failures: string[]) {
  for (const failure of failures) console.log(failure);
  if (failures.length > 0) failed += 1;
  else passed += 1;
}

function readCases(file: string): Case[] {
  // npm runs scripts from the project's root, and says where it was called from.
  const bytes = readFileSync(resolve(process.env.INIT_CWD ?? '.', file));
  const cases = JSON.parse(new TextDecoder().decode(bytes));
  if (!Array.isArray(cases)) throw new Error('a case file is a list of cases');
  return cases;
}

for (const file of files) {
  try {
    for (const [index, fight] of readCases(file).entries()) {
      report(
        await playCase(fight).catch((error) => [`${file}: case ${index + 1}: ${error.message}`]),
      );
    }
  } catch (error) {
    report([`${file}: ${(error as Error).message}`]);
  }
}

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
