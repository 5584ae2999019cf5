import type { LivingFooting, OwnStatus } from '../../../engine/define/system';
import { keysOf } from '../../../engine/fields';
import { totalOf, unlessZero } from '../../../engine/numbers';
import type { Figure, Prompt, Scene, Severity, Tag } from '../../../engine/status';
import { nameOf } from '../../../engine/traits';
import { plain, signed } from '../../../engine/words';
import { asSteps } from '../../shared/penalties';
import { TAKEN_OUT_STATUS } from '../../shared/taken-out';
import { armourGear } from '../../shared/worn-armour';
import { MAIMINGS } from '../data/maimings';
import { rowFatigue } from '../data/rows';
import {
  CHARACTERISTICS,
  LETHAL,
  categoryName,
  locationInWords,
  type Characteristic,
} from '../data/terms';
import { TEST_NAMES, armourField } from '../gear';
import type { Options } from '../options';
import {
  canOnlyCrawl,
  current,
  evasionModifiers,
  fateLeft,
  fatigueLimit,
  injuryStatus,
  isAwake,
  isTakenOut,
  isUnconscious,
  modifiersTo,
  ongoingHarm,
  penalties,
  shocksWitnesses,
  totalFatigue,
  toughnessBonus,
  traitWith,
} from '../rules/character';
import { fateUses, offerToBurn } from '../rules/fate';
import { countsAsDead } from '../rules/healing';
import { stacked } from '../rules/hit';
import { owedLabel } from '../rules/injury';
import { ownTest } from '../rules/percentile';
import type { Sheet } from '../sheet';
import { wordsOf, type Words } from '../words';
import { armourInWords, injuries, injuryTrack, regions } from './chart';
import { conditions, lastingCosts } from './conditions';
import { deathClock } from './death-clock';

export function footing(sheet: Sheet): LivingFooting {
  return {
    awake: isAwake(sheet),
    down: isTakenOut(sheet) || sheet.outOfFight,
    ongoing: ongoingHarm(sheet),
  };
}

export function status(sheet: Sheet, options: Options): OwnStatus {
  const words = wordsOf(options);
  const box = injuryStatus(sheet);
  const { down } = footing(sheet);
  const fate = countsAsDead(sheet, options) ? 'Counts as dead' : undefined;
  return {
    id: fate ? 'countsAsDead' : `injury ${box}`,
    headline: fate ?? (box > 0 ? `${categoryName(box)} injury` : categoryName(box)),
    brief: fate ?? categoryName(box),
    severity: box as Severity,
    vitals: `T ${current(sheet, 'T')} · TB ${toughnessBonus(sheet, options)}`,
    defences: `TB ${toughnessBonus(sheet, options)} · ${armourInWords(sheet)}`,
    points:
      sheet.fate > 0
        ? [{ label: 'Fate', left: fateLeft(sheet), most: sheet.fate, uses: fateUses(sheet) }]
        : undefined,
    cheatDeath: offerToBurn(sheet),
    gear: armourGear(armourField, sheet),
    penalty: penaltyTag(sheet),
    partialPenalties: partialPenalties(sheet, words),
    readiness: readiness(sheet, words),
    tracks: [injuryTrack(sheet, options)],
    injuries: injuries(sheet, options),
    regions: regions(sheet),
    conditions: conditions(sheet, options),
    lasting: lastingCosts(sheet, words),
    figures: CHARACTERISTICS.map((characteristic) => figure(sheet, words, characteristic)),
    prompts: prompts(sheet, options),
    scenes: scenes(sheet, options),
    deathClock: deathClock(sheet, options),
    danger: down ? undefined : danger(sheet, options),
    ...(isTakenOut(sheet) && TAKEN_OUT_STATUS),
  };
}

function penaltyTag(sheet: Sheet): Tag {
  const total = totalOf(penalties(sheet));
  const explanation = [
    ...asSteps(penalties(sheet)),
    { label: 'Dazed is −10, and each point of Fatigue −5.' },
    ...(sheet.stunned > 0 ? [{ label: 'Stunned, on Evasion only', value: '−20 more' }] : []),
  ];
  return { label: `All tests ${signed(total)}`, severity: total < 0 ? 3 : undefined, explanation };
}

/** A talent's standing bonus is no news, so only the kinds of test that something hinders are listed. */
function partialPenalties(sheet: Sheet, words: Words): Tag[] {
  const names = { ...TEST_NAMES, ...words.short };
  return keysOf(TEST_NAMES).flatMap((kind): Tag[] => {
    const name = names[kind];
    const blinding = kind === 'RC' && traitWith(sheet, 'blinds');
    if (blinding) return [{ label: `${name} fails`, explanation: [{ label: nameOf(blinding) }] }];
    const own = kind === 'evasion' ? evasionModifiers(sheet) : modifiersTo(sheet, kind);
    // These are listed under each of the three characteristics.
    if (kind === 'physical' || own.every(({ value }) => value > 0)) return [];
    const all = [...penalties(sheet), ...own];
    return [{ label: `${name} ${signed(totalOf(all))}`, explanation: asSteps(all) }];
  });
}

function readiness(sheet: Sheet, words: Words): Tag {
  if (sheet.outOfFight) return { id: 'unconscious', label: 'Out of this fight', severity: 5 };
  if (isUnconscious(sheet)) return { label: 'Cannot act', severity: 5 };
  if (sheet.stunned > 0) return { label: `No ${words.actions}`, severity: 4 };
  if (sheet.burning > 0) return { label: 'Can only fight the fire', severity: 4 };
  if (sheet.reeling) {
    const when = sheet.turnCounted ? 'next turn' : 'as this round’s turn begins';
    return { label: `Action Points return ${when}`, severity: 2 };
  }
  if (traitWith(sheet, 'halfAction')) return { label: 'One Half Action a turn', severity: 3 };
  if (canOnlyCrawl(sheet)) return { label: 'Can act, but only crawl', severity: 3 };
  if (sheet.maimings.some(({ kind }) => kind === 'hip')) {
    return { label: 'Can act, but not run', severity: 2 };
  }
  return { label: 'Can act' };
}

function figure(sheet: Sheet, words: Words, characteristic: Characteristic): Figure {
  const name = words.long[characteristic];
  const value = current(sheet, characteristic);
  const losses = [
    ...unlessZero('Temporary damage', -sheet.tcd[characteristic]),
    ...unlessZero('Permanent damage', -sheet.pcd[characteristic]),
    ...penalties(sheet),
    ...modifiersTo(sheet, characteristic),
  ];
  return {
    label: words.short[characteristic],
    value: `${value}`,
    lowered: value < sheet[characteristic],
    explanation: [
      { label: `${name}, unhurt`, value: `${sheet[characteristic]}` },
      ...asSteps(losses),
      { label: 'Tests on', value: plain(totalOf(ownTest(sheet, characteristic))) },
    ],
    test: { label: `Test ${name}`, action: 'test', input: { characteristic } },
  };
}

function prompts(sheet: Sheet, options: Options): Prompt[] {
  const waiting: Prompt[] = sheet.owed.map((owed) => ({
    label: owedLabel(owed),
    detail: owed.roll === 'agility' ? `${owed.target} or under` : 'd5',
    action: 'rollOwed',
    input: { id: owed.id },
  }));
  if (sheet.bleeding > 0) {
    waiting.push({ label: 'Staunch the bleeding', detail: 'Medicae −10', action: 'staunch' });
  }
  if (sheet.burning > 0) {
    const input = { running: isAwake(sheet) };
    waiting.push({ label: 'Douse the fire', detail: 'Agility', action: 'douse', input });
  }
  if (countsAsDead(sheet, options)) {
    const detail = 'The rules count TB 1 with this injury as dead';
    waiting.push({ label: 'Confirm the death', detail, action: 'confirmDeath' });
    waiting.push({ label: 'Overrule the death', detail: 'The GM’s call', action: 'spare' });
  }
  for (const { id, kind, location, replaced } of sheet.maimings) {
    const { replacement } = MAIMINGS[kind];
    if (!replacement || replaced) continue;
    const detail = `For the ${locationInWords(location, sheet)}`;
    const input = { id };
    waiting.push({
      label: `Fit ${replacement}`,
      detail,
      action: 'fitReplacement',
      input,
      menu: 'recovery',
    });
  }
  return waiting;
}

function scenes(sheet: Sheet, options: Options): Scene[] {
  if (sheet.dead) {
    const killer = sheet.injuries.find(({ box }) => box === LETHAL);
    const prompt = { label: 'Witness a death', detail: 'Willpower', action: 'witnessDeath' };
    return killer && shocksWitnesses(sheet, options) ? [{ id: killer.id, prompt }] : [];
  }
  const prompt = { label: 'See an ally burn', detail: 'Willpower', action: 'witnessBurning' };
  return sheet.burning > 0 ? [{ id: `fire ${sheet.fires}`, prompt, alliesOnly: true }] : [];
}

/** Whether the lightest injury there is would kill, or the end of a drug. */
function danger(sheet: Sheet, options: Options): string | undefined {
  if (countsAsDead(sheet, options)) return 'Dead at TB 1, unless the GM overrules it';
  const drug = traitWith(sheet, 'fatigueAfter');
  if (drug && totalFatigue(sheet) + drug.fatigueAfter > fatigueLimit(sheet, options)) {
    return `When ${nameOf(drug)} ends, its Fatigue kills`;
  }
  const next = stacked(sheet, options, 1);
  if (next === LETHAL) return 'One more injury kills';
  const fatigue = totalFatigue(sheet) + rowFatigue(options.effectsFrom === 'hit' ? 1 : next);
  return fatigue > fatigueLimit(sheet, options) ? 'One more injury kills, by Fatigue' : undefined;
}
