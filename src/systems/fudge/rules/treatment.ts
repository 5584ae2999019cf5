/** Each wound is treated by itself, by hand or by Deryni Healing. */
import type { Action, Verdict } from '../../../engine/action';
import { distributionOf, fudgeDice } from '../../../engine/dice';
import { group, text } from '../../../engine/fields';
import { sum } from '../../../engine/numbers';
import { choose, roll, type Procedure } from '../../../engine/questions';
import { percent, signed } from '../../../engine/words';
import { ladder, rung } from '../data/ladder';
import { METHOD_NAMES, WOUNDS, isGrave, levelBelow, type Method } from '../data/wounds';
import type { Options } from '../options';
import { defineAction, type Play, type Sheet, type Wound } from '../sheet';
import { canBeSaved, isBleeding, woundsAt, worstFirst } from './character';
import { dropIdleCountdowns } from './countdowns';
import { stopDying } from './dying';

const WORST_DICE = -4;

function onlyBinds(method: Method, wound: Wound): boolean {
  return method === 'firstAid' && isGrave(wound.level);
}

export function canHelp(method: Method, wound: Wound): boolean {
  if (onlyBinds(method, wound)) return isBleeding(wound);
  return method === 'deryniHealing' || !wound.dressed;
}

function promise(method: Method, wound: Wound): string {
  if (onlyBinds(method, wound)) return 'Bleeding stopped';
  const below = levelBelow(wound.level);
  return below ? `Falls to ${WOUNDS[below].name}` : 'Scratch erased';
}

export function lower(sheet: Sheet, wound: Wound): void {
  const below = levelBelow(wound.level);
  if (below) Object.assign(wound, { level: below, days: 0 });
  else sheet.wounds = sheet.wounds.filter((other) => other !== wound);
}

export function saveIfNoneMortal(play: Play): void {
  if (!canBeSaved(play.sheet) || woundsAt(play.sheet, 'mortal').length > 0) return;
  stopDying(play.sheet);
  play.gain('No longer dying', 0);
}

export interface Treatment {
  method: Method;
  skill: number;
  difficulty: number;
}

function works(wound: Wound, { skill, difficulty }: Treatment, dice: number): boolean {
  return wound.level === 'scratch' ? dice > WORST_DICE : skill + dice >= difficulty;
}

function chanceToWork(wound: Wound, treatment: Treatment): number {
  const rolls = distributionOf(fudgeDice).filter(([dice]) => works(wound, treatment, dice));
  return sum(rolls.map(([, chance]) => chance));
}

function* succeeds(play: Play, wound: Wound, treatment: Treatment): Procedure<boolean> {
  const { method, skill, difficulty } = treatment;
  const label = `${METHOD_NAMES[method]}, ${WOUNDS[wound.level].name}`;
  const isScratch = wound.level === 'scratch';
  const detail = isScratch ? 'Anything but −4' : `${rung(skill)} against ${rung(difficulty)}`;
  const passes = (dice: number): boolean => works(wound, treatment, dice);

  play.note(label, detail);
  play.stakes(`${label}: ${detail}`);
  const dice = yield* roll({ name: 'treatment', label, detail, dice: fudgeDice, grade: passes });
  play.note(`Rolled ${signed(dice)}: ${rung(skill + dice)}`, passes(dice) ? 'Passed' : 'Failed');
  return passes(dice);
}

export function* treatWound(play: Play, wound: Wound, treatment: Treatment): Procedure<Verdict> {
  const { sheet } = play;
  const { method } = treatment;
  if (!(yield* succeeds(play, wound, treatment))) {
    return { id: 'noBetter', label: 'No better', severity: 4, succeeded: false };
  }

  const label = promise(method, wound);
  wound.bound = true;
  if (!onlyBinds(method, wound)) {
    wound.treated = true;
    wound.dressed ||= method !== 'deryniHealing';
    if (wound.level !== 'scratch') play.note(`The ${WOUNDS[wound.level].name} wound`, label);
    const isLifeSaving = method !== 'firstAid' && wound.level !== 'scratch';
    lower(sheet, wound);
    if (isLifeSaving) saveIfNoneMortal(play);
  }
  dropIdleCountdowns(sheet);
  return { id: 'treated', label, severity: 0, succeeded: true };
}

/** Wounds that differ only in their age are alike to a healer, so the oldest stands for them all. */
function* whichWound(sheet: Sheet, treatment: Treatment, id: string): Procedure<Wound | undefined> {
  const { method } = treatment;
  const open = worstFirst(sheet.wounds.filter((wound) => canHelp(method, wound)));
  if (id) return open.find((wound) => wound.id === id);

  const isLike = (wound: Wound) => (other: Wound) =>
    other.level === wound.level && stateOf(other) === stateOf(wound);
  const kinds = open.filter((wound) => wound === open.find(isLike(wound)));
  if (kinds.length === 1) return kinds[0];
  const chosen = yield* choose({
    name: 'wound',
    label: 'Which wound?',
    assumption: 'the worst wound is treated',
    options: kinds.map((wound) => ({
      value: wound.id,
      label: woundInWords(wound),
      detail: `${promise(method, wound)} · ${percent(chanceToWork(wound, treatment))}`,
      severity: WOUNDS[wound.level].severity,
    })),
  });
  return kinds.find((wound) => wound.id === chosen);
}

export function stateOf(wound: Wound): 'treated' | 'bleeding' | 'bound' | 'untreated' {
  if (wound.treated) return 'treated';
  if (isBleeding(wound)) return 'bleeding';
  return wound.bound ? 'bound' : 'untreated';
}

export function woundInWords(wound: Wound): string {
  return `${WOUNDS[wound.level].name} · ${stateOf(wound)}`;
}

function* isSurgeryAllowed(): Procedure<boolean> {
  const answer = yield* choose({
    name: 'allowed',
    showsOdds: true,
    assumption: 'the GM allows it',
    label: 'Surgery on a Mortal wound',
    detail: 'This is for the GM to allow.',
    options: [
      { value: 'yes', label: 'The GM allows it' },
      { value: 'no', label: 'It is beyond surgery' },
    ],
  });
  return answer === 'yes';
}

function treating(method: Method, hint: string): Action<Sheet, Options> {
  const name = METHOD_NAMES[method];
  return defineAction({
    label: name,
    hint,
    menu: 'recovery',
    input: group(name, {
      healer: group('Healer', { skill: ladder('Skill') }, { role: method, remember: true }),
      difficulty: ladder('Difficulty', { rare: true, hint: 'Fair, unless the GM says otherwise.' }),
      wound: text('Wound', { hidden: true }),
    }),
    applies: (sheet) => sheet.wounds.some((wound) => canHelp(method, wound)),
    *procedure(play, { healer, difficulty, wound: id }) {
      const treatment = { method, skill: healer.skill, difficulty };
      const wound = yield* whichWound(play.sheet, treatment, id);
      if (!wound) return { id: 'nothingToTreat', label: 'Nothing to treat' };
      const needsLeave = method === 'battleSurgery' && wound.level === 'mortal';
      if (needsLeave && !(yield* isSurgeryAllowed()))
        return { id: 'beyondSurgery', label: 'Beyond surgery', severity: 5 };
      return yield* treatWound(play, wound, treatment);
    },
  });
}

export const firstAid = treating(
  'firstAid',
  'Erases a Scratch, lowers Hurt or Very Hurt one level, and stops a worse wound bleeding.',
);
/** First Aid that will not wait, for the one wound that its prompt names. */
export const bind: Action<Sheet, Options> = {
  ...firstAid,
  label: 'Bind the wound',
  menu: undefined,
};

export const battleSurgery = treating(
  'battleSurgery',
  'Lowers a wound one level. Each wound takes one success from First Aid or surgery.',
);
export const deryniHealing = treating(
  'deryniHealing',
  'Lowers any wound one level, even one that has been treated.',
);
