/** The rolls and the treatment that are waiting. */
import type { Prompt } from '../../../engine/status';
import { DEADLY, DIFFICULTY_NAMES, SERIOUS, locationInWords, type Location } from '../data/terms';
import { SURGERIES, SURGERY_NAMES, type Approaches } from '../data/treatment';
import type { Options } from '../options';
import { natural } from '../rules/character';
import { attributesOwed, lossesToAccept, rollConscious } from '../rules/shock';
import { levelAt, surgeryAwaited, wounded } from '../rules/tracks';
import { canBeStabilised, canBeTreated, waysToStabilise, waysToTreat } from '../rules/treatment';
import type { Sheet } from '../sheet';

export function approachesInWords({ surgeon, medical, firstAid }: Approaches): string {
  return [
    surgeon && `${DIFFICULTY_NAMES[surgeon]} with Surgery`,
    `${DIFFICULTY_NAMES[medical]} Medical`,
    firstAid && `${DIFFICULTY_NAMES[firstAid]} First Aid`,
  ]
    .filter(Boolean)
    .join(' or ');
}

export function prompts(sheet: Sheet, options: Options): Prompt[] {
  const waiting: Prompt[] = [];
  if (rollConscious.applies?.(sheet, options)) {
    waiting.push({ label: 'Stay conscious', detail: 'CON + WILL', action: 'rollConscious' });
  }
  const owed = attributesOwed(sheet);
  if (owed.length > 0) {
    const detail = `d10 over ${owed.join(', ')}`;
    waiting.push({ label: 'Roll for lasting harm', detail, action: 'rollAttributes' });
  }
  waiting.push(...wounded(sheet).flatMap((location) => careFor(sheet, options, location)));

  const losses = lossesToAccept(sheet).map((each) => `${each} ${natural(sheet, each)}`);
  if (losses.length > 0) {
    waiting.push({
      label: 'Accept the new hit points',
      detail: `From ${losses.join(' and ')}`,
      action: 'acceptLosses',
      menu: 'recovery',
    });
  }
  return waiting;
}

function careFor(sheet: Sheet, options: Options, site: Location): Prompt[] {
  const where = `the ${locationInWords(site)}`;
  const level = levelAt(sheet, options, site);
  const surgery = level === DEADLY ? 'invasive' : surgeryAwaited(sheet, options, site);
  const offered: Prompt[] = [];
  const offer = (label: string, action: string, ways: Approaches, isUrgent: boolean): void => {
    const menu = isUrgent ? undefined : 'recovery';
    offered.push({ label, detail: approachesInWords(ways), action, input: { site }, menu });
  };

  if (canBeStabilised(sheet, options, site)) {
    const isUrgent = sheet.care[site].stableMinutes === 0;
    offer(`Stabilise ${where}`, 'stabilise', waysToStabilise(sheet, options, site), isUrgent);
  }
  if (surgery) {
    offer(`${SURGERY_NAMES[surgery]} on ${where}`, `${surgery}Surgery`, SURGERIES[surgery], false);
  }
  if (level > 0 && canBeTreated(sheet, options, site)) {
    offer(`Treat ${where}`, 'treat', waysToTreat(sheet, options, site), level >= SERIOUS);
  }
  return offered;
}
