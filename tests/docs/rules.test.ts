// The pages under docs/rules are made from the guides that the app shows.
// After changing a guide or a house rule: npx vitest run tests/docs --update
import { format } from 'prettier';
import { expect, test } from 'vitest';
import type { System } from '../../src/engine/system';
import { valueInWords } from '../../src/log/describe';
import { loadSystem, registry } from '../../src/systems/registry';

const NOTICE = '<!-- Made from src/systems. To refresh: npx vitest run tests/docs --update -->';

const literal = (text: string) => text.replaceAll(/[\\*_<|[\]]/g, '\\$&');

async function expectPage(name: string, blocks: string[]) {
  const page = await format([NOTICE, ...blocks].join('\n\n'), { parser: 'markdown' });
  await expect(page).toMatchFileSnapshot(`../../docs/rules/${name}.md`);
}

function houseRules({ options }: System) {
  const rules = Object.values(options.fields).filter(({ hidden }) => !hidden);
  if (rules.length === 0) return [];
  return [
    '## House rules',
    'Set these under **Rules and house rules**, in the menu of a sheet or a board. A change applies from then on, and never to the past.',
    rules
      .map((rule) => {
        const usual = `Default: ${valueInWords(rule, rule.initial)}.`;
        return `- **${literal(rule.label)}.** ${literal(`${rule.hint ?? ''} ${usual}`)}`;
      })
      .join('\n'),
  ];
}

test.each(Object.entries(registry))('docs/rules/%s.md is up to date', async (id, { name }) => {
  const system = await loadSystem(id);
  const { credit, sections, rulings } = await system.guide();
  await expectPage(id, [
    `# ${name}`,
    literal(credit),
    ...sections.flatMap(({ heading, paragraphs }) => [`## ${heading}`, ...paragraphs.map(literal)]),
    '## Rulings',
    'Where the original is silent or at odds with itself, Fleshwound reads it this way. These are not the author’s rules.',
    rulings.map((ruling) => `- ${literal(ruling)}`).join('\n'),
    ...houseRules(system),
  ]);
});

test('docs/rules/README.md lists every system', async () => {
  await expectPage('README', [
    '# Rule systems',
    'Each page gives a system in brief, credits its author, and lists its rulings and house rules. The app shows the same pages, offline too.',
    Object.entries(registry)
      .map(([id, { name }]) => `- [${name}](${id}.md)`)
      .join('\n'),
  ]);
});
