// Writes the id and the variables of each English message as a type, which `Say` checks every use against.

import { parse, Visitor } from '@fluent/syntax';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const folder = new URL('../../templates/en/', import.meta.url);
const variablesById = new Map();

class Collector extends Visitor {
  visitMessage(message) {
    // A message `ID--VARIANT` is given the same variables as `ID`.
    const [id] = message.id.name.split('--');
    this.variables = variablesById.get(id) ?? new Set();
    variablesById.set(id, this.variables);
    this.genericVisit(message);
  }

  visitVariableReference(reference) {
    // The variable `xCount` comes with the list `x`, so no caller passes it.
    this.variables.add(reference.id.name.replace(/Count$/, ''));
  }
}

for (const file of readdirSync(folder)) {
  new Collector().visit(parse(readFileSync(new URL(file, folder), 'utf8')));
}
const lines = [...variablesById].map(([id, variables]) => {
  return `  '${id}': ${[...variables].map((name) => `'${name}'`).join(' | ') || 'never'};\n`;
});
writeFileSync(
  new URL('../src/wording/ids.d.ts', import.meta.url),
  `export interface Variables {\n${lines.join('')}}\n`,
);
