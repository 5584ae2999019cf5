/** The rolls and the treatment that are waiting. */
import type { Prompt } from '../../../engine/status';
import { DEADLY, DIFFICULTY_NAMES, SERIOUS, locationInWords, type Location } from '../data/terms';
import { SURGERIES, SURGERY_NAMES, type Approaches } from '../data/treatment';
import type { Options } from '../options';
import { feltLevel, natural } from '../rules/character';
import { lossesToAccept, worsenedByAccepting } from '../rules/losses';
import { attributesOwed, rollConscious } from '../rules/shock';
import { bleeding, levelAt, surgeryAwaited, wounded, woundLevel } from '../rules/tracks';
import { canBeStabilised, canBeTreated, waysToStabilise, waysToTreat } from '../rules/treatment';
import type { Sheet } from '../sheet';

/** The easiest first. */
function approaches({ surgeon, medical, firstAid }: Approaches): string[] {
  return [
    ...(surgeon ? [`${DIFFICULTY_NAMES[surgeon]} with Surgery`] : []),
    `${DIFFICULTY_NAMES[medical]} Medical`,
    ...(firstAid ? [`${DIFFICULTY_NAMES[firstAid]} First Aid`] : []),
  ];
}

export function approachesInWords(ways: Approaches): string {
  return approaches(ways).join(' or ');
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

  const level = woundLevel(sheet, options);
  if (level > 0 && level < DEADLY && feltLevel(sheet, options) === level) {
    waiting.push({ label: 'Painkillers', action: 'takePainkiller', menu: 'recovery' });
  }

  const losses = lossesToAccept(sheet).map((each) => `${each} is now ${natural(sheet, each)}`);
  if (losses.length > 0) {
    waiting.push({
      label: 'Accept the new hit points',
      detail: worsenedByAccepting(sheet, options)[0] ?? losses.join(', and '),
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
    offered.push({ label, detail: approaches(ways)[0], action, input: { site }, menu });
  };

  if (canBeStabilised(sheet, options, site)) {
    const isUrgent = sheet.care[site].stableMinutes === 0;
    offer(`Stabilise ${where}`, 'stabilise', waysToStabilise(sheet, options, site), isUrgent);
  }
  if (surgery) {
    const isUrgent = bleeding(sheet, options).includes(site);
    const label = `${SURGERY_NAMES[surgery]}: ${locationInWords(site)}`;
    offer(label, `${surgery}Surgery`, SURGERIES[surgery], isUrgent);
  }
  if (level > 0 && canBeTreated(sheet, options, site)) {
    offer(`Treat ${where}`, 'treat', waysToTreat(sheet, options, site), level >= SERIOUS);
  }
  return offered;
}
