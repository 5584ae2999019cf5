/** What a row gives for one damage type, and that in words. Shared by the rules and the reference. */
import { keysOf, mapValues } from '../../../engine/fields';
import type { Tag } from '../../../engine/status';
import { counted, signed } from '../../../engine/words';
import { MAIMINGS } from '../data/maimings';
import { RAISES, rowFatigue, type Harm, type Points, type Row } from '../data/rows';
import { STANCE_NAMES, type DamageType } from '../data/terms';
import type { Words } from '../words';

/** Everything that the row gives without a roll. */
export function certainHarm(row: Row, rowNumber: number, type: DamageType): Harm {
  const also = row.also?.from.includes(type) ? row.also.gives : {};
  const fatigue = rowFatigue(rowNumber) + (also.fatigue ?? 0);
  return raisedBy(type, { ...row.gives, ...also, fatigue });
}

export function raisedBy(type: DamageType, given: Harm): Harm {
  const harm = { ...given };
  if (type === 'E' && harm.seared) {
    harm.fatigue = (harm.fatigue ?? 0) + harm.seared;
    harm.bleeding = 0;
  }

  const raises = RAISES[type];
  if (raises.includes('tcd') && harm.tcd) {
    harm.tcd = mapValues(harm.tcd as Required<Points>, (points) => points + 1);
  }
  if (raises.includes('bleeding') && harm.bleeding) harm.bleeding += 1;
  if (raises.includes('dazeAndStun')) {
    if (harm.dazed) harm.dazed += 1;
    if (harm.stunned || harm.stunDie) harm.stunned = (harm.stunned ?? 0) + 1;
  }
  return harm;
}

/** What outlasts the fight. */
export function lastingPart({ maiming, tcd, pcd }: Harm): Harm {
  return { maiming, tcd, pcd };
}

export function storyOf(row: Row, type: DamageType): string {
  return (type === 'E' ? row.burnt : undefined) ?? row.story;
}

/** `dot` stands between a name and its amount. */
export function harmInWords(harm: Harm, words: Words, dot = ' · '): Tag[] {
  const { dazed, stunned, fatigue, bleeding, tcd, pcd, stance, drop, maiming } = harm;
  const tags: Tag[] = [];
  if (maiming) tags.push({ label: MAIMINGS[maiming].name, severity: 5 });
  if (harm.stunDie) tags.push({ label: `Stunned${dot}${d5Plus(stunned ?? 0)} turns`, severity: 4 });
  else if (stunned) tags.push({ label: `Stunned${dot}${counted(stunned, 'turn')}`, severity: 4 });
  if (dazed) tags.push({ label: `Dazed${dot}${counted(dazed, 'turn')}` });
  if (bleeding) tags.push({ label: `Bleeding +${bleeding}`, severity: 5 });
  if (fatigue) tags.push({ label: `Fatigue +${fatigue}` });
  if (tcd) tags.push({ label: pointsInWords(tcd, words, dot) });
  if (pcd) tags.push({ label: `${pointsInWords(pcd, words, dot)} for good`, severity: 5 });
  if (stance) tags.push({ label: STANCE_NAMES[stance] });
  if (drop) tags.push({ label: dropInWords(drop, d5Plus(drop.bonus), dot) });
  return tags;
}

export function dropInWords(
  drop: NonNullable<Harm['drop']>,
  metres: string | number,
  dot = ' · ',
): string {
  return `${drop.bothHands ? 'Both hands drop' : 'Drops'} what is held${dot}${metres} m`;
}

/** "S −2 · T −2", or nothing where no points are lost. */
export function pointsInWords(points: Points, words: Words, dot = ' · '): string {
  const all = points as Required<Points>;
  return keysOf(all)
    .filter((characteristic) => all[characteristic] > 0)
    .map((characteristic) => `${words.short[characteristic]} −${all[characteristic]}`)
    .join(dot);
}

function d5Plus(bonus: number): string {
  return bonus === 0 ? 'd5' : `d5${signed(bonus)}`;
}
