/** The skills that the rules roll. Foundry stores their advances, and no totals. */
import { keysOf, mapValues, type Data } from '../../../engine/fields';
import { at, itemsOf, nameOf, rootOf, textAt } from '../shared/document';
import type { Reader } from '../shared/reader';
import { mayBeRenamed, meaningOf } from './names';

/** A characteristic's total, by Foundry's key for it. */
export type Score = (key: string) => number;

const SKILL_NAMES = {
  endurance: 'Endurance',
  heal: 'Heal',
  cool: 'Cool',
  dodge: 'Dodge',
  melee: 'Melee',
  ranged: 'Ranged',
};
type Skill = keyof typeof SKILL_NAMES;
const BASED_ON: Record<Skill, string> = {
  endurance: 't',
  heal: 'int',
  cool: 'wp',
  dodge: 'ag',
  melee: 'ws',
  ranged: 'bs',
};

export function readSkills(reader: Reader, score: Score): Data {
  const items = itemsOf(reader.actor, 'skill');
  const count = (item: Data, field: string): number =>
    reader.count(at(rootOf(item), `${field}.value`), nameOf(item));
  const baseOf = (item: Data): string => textAt(rootOf(item), 'characteristic.value');
  const known = new Map(
    items.map((item) => [item, meaningOf(item) ?? fightingSkill(item, baseOf(item))]),
  );
  const found = new Set(known.values());
  // Where one skill is known by name, so is the world's language, and the rest are other skills.
  const knowsNames = items.some((item) => meaningOf(item) && mayBeRenamed(item));

  const trained = items.filter(
    (item) => count(item, 'advances') !== 0 || count(item, 'modifier') !== 0,
  );
  const meanings = trained.map((item) => {
    const lacking = keysOf(SKILL_NAMES).filter((skill) => !found.has(skill));
    const like = lacking.find((skill) => [BASED_ON[skill], ''].includes(baseOf(item)));
    const isDoubtful = like && !knowsNames && mayBeRenamed(item);
    const doubt = isDoubtful ? `It may be ${SKILL_NAMES[like]} under another name.` : undefined;
    return known.get(item) ?? reader.ask(item, SKILL_NAMES, doubt);
  });

  return mapValues(SKILL_NAMES, (name, skill) => {
    const totals = trained
      .filter(
        (item, index) =>
          meanings[index] === skill && (skill !== 'heal' || count(item, 'advances') > 0),
      )
      .map(
        (item) =>
          score(baseOf(item) || BASED_ON[skill]) +
          count(item, 'advances') +
          count(item, 'modifier'),
      );
    if (new Set(totals).size > 1)
      reader.assumed.push(`${name} is the best of their ${name} skills.`);
    // With 0, Endurance, Cool and Dodge follow their characteristic, and Heal cannot be tried.
    const untrained = skill === 'melee' || skill === 'ranged' ? score(BASED_ON[skill]) : 0;
    return reader.rating(totals.length > 0 ? Math.max(...totals) : untrained, 200, name);
  });
}

/** Only Melee and Ranged are based on these characteristics, whatever a world calls them. */
function fightingSkill(item: Data, base: string): Skill | undefined {
  return (['melee', 'ranged'] as const).find((skill) =>
    base ? base === BASED_ON[skill] : nameOf(item).startsWith(SKILL_NAMES[skill]),
  );
}
