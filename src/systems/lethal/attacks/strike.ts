/** The attacker's half. */
import type { Verdict } from '../../../engine/action';
import { chipModifiers, heldBetween } from '../../../engine/attacks';
import { d5 } from '../../../engine/dice';
import {
  choice,
  flag,
  group,
  integer,
  opaque,
  optional,
  type GroupField,
  type ValueOf,
} from '../../../engine/fields';
import { clamp, totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { aside, roll, type Procedure } from '../../../engine/questions';
import { nameOf } from '../../../engine/traits';
import { counted } from '../../../engine/words';
import { LOCATION_NAMES } from '../data/terms';
import { weaponsField, type Weapon } from '../gear';
import { traitWith } from '../rules/character';
import { ownTest, percentileTest, type Attempt } from '../rules/percentile';
import { weaponDamage } from '../rules/weapon-damage';
import { pinningTest } from '../tests';
import { defineAction, type Play } from '../sheet';
import { shotsLeft, weaponState } from './ammunition';
import { chips, isAim } from './chips';
import { locationOfRoll, rollHits } from './damage';
import { giveUpReaction, threatOf } from './defend';
import { MODES, MODE_NAMES, rateOf, testedWith } from './modes';

const MOST_MODIFIER = 60;
const SPRAY_JAMS_ON = 9;
const AVERAGE_D10 = 5.5;
/** As the thrower sees it, clockwise. */
const DIRECTIONS = [
  'beyond',
  'beyond, to the right',
  'to the right',
  'short, to the right',
  'short',
  'short, to the left',
  'to the left',
  'beyond, to the left',
];

const hidden = true;
const strikeInput = group('Attack', {
  modifier: integer('Modifier', { min: -999 }),
  weapon: { ...(weaponsField.item as GroupField<Weapon>), hidden },
  mode: choice('Mode', MODE_NAMES, { hidden }),
  chips: opaque('Chips'),
  location: optional(choice('Location', LOCATION_NAMES), { hidden }),
  targets: integer('Targets', { min: 1, hidden }),
  /** Foes in a group count no shots, and a jam costs them only that attack. */
  isInCrowd: flag('One of a group', { hidden }),
});
type Strike = Omit<ValueOf<typeof strikeInput>, 'chips'> & { chips: string[] };

export const strike = defineAction({
  label: 'Attack',
  time: 'fight',
  input: strikeInput,
  title: ({ weapon }) => (weapon.name ? `Attack with ${weapon.name}` : 'Attack'),
  *procedure(play, given) {
    const input = withChipsThatCount(given);
    const { weapon, mode } = input;
    const isCounted = !input.isInCrowd && mode !== 'stray';
    const held = isCounted ? play.sheet.weapons.find(({ id }) => id === weapon.id) : undefined;
    const state = held && weaponState(held);
    if (state?.problem) {
      return {
        id: 'unusable',
        label: state.problem,
        succeeded: false,
        hits: [],
        offers: state.mend && [state.mend],
      };
    }

    const shots = Math.min(rateOf(mode, weapon, play.sheet), held ? shotsLeft(held) : Infinity);
    if (held && held.clip > 0) {
      held.spent += shots;
      play.gain(`${counted(shotsLeft(held), weapon.thrown ? 'throw' : 'shot')} left`);
    }
    if (mode === 'allOut') giveUpReaction(play);
    if (weapon.other) play.gain(weapon.other);

    const attempt = MODES[mode].isSure ? undefined : yield* attackRoll(play, input, shots);
    if (attempt && jams(input, attempt)) {
      jam(play, held);
      return {
        id: 'jam',
        label: weapon.thrown ? 'Dud' : 'Jam',
        severity: 4,
        succeeded: false,
        hits: [],
      };
    }
    if (attempt && !attempt.passed) return yield* miss(play, input);
    return yield* score(play, input, attempt, shots, held);
  },
});

/** An All Out Attack cannot be aimed. */
function withChipsThatCount(input: ValueOf<typeof strikeInput>): Strike {
  const lit = (Array.isArray(input.chips) ? input.chips : []) as string[];
  return { ...input, chips: lit.filter((id) => input.mode !== 'allOut' || !isAim(id)) };
}

/** Steps 1 and 2. */
function* attackRoll(play: Play, input: Strike, shots: number): Procedure<Attempt> {
  const { sheet } = play;
  const tested = testedWith(input.weapon);
  const blinding = tested === 'RC' ? traitWith(sheet, 'blinds') : undefined;
  if (blinding) {
    play.note(nameOf(blinding), 'The shot fails');
    play.stakes(`${nameOf(blinding)}: the shot fails`);
    return { rolled: 0, passed: false, degrees: 0, failure: 1, botched: false };
  }
  const modifiers = heldBetween(modifiersOf(play, input), -MOST_MODIFIER, MOST_MODIFIER);
  return yield* percentileTest(play, {
    die: 'attack',
    label: 'Attack',
    modifiers: ownTest(sheet, tested, ...modifiers),
    matters(attempt) {
      if (jams(input, attempt)) return 'jam';
      const { passed, degrees, rolled } = attempt;
      return (
        passed &&
        `${degrees} ${hitsOf(input, degrees, shots)} ${input.location ?? locationOfRoll(rolled)}`
      );
    },
    spoils: (attempt) => jams(input, attempt),
    showsDegrees: true,
  });
}

function modifiersOf({ sheet }: Play, input: Strike): Modifier[] {
  const { weapon, mode, chips: lit } = input;
  const isClose = lit.includes('pointBlank') || lit.includes('short');
  return [
    ...unlessZero(MODES[mode].label, MODES[mode].modifier),
    ...chipModifiers(chips(weapon, sheet), lit),
    ...unlessZero('Accurate', weapon.accurate && lit.some(isAim) ? 10 : 0),
    ...unlessZero('Scatter', weapon.scatter && isClose ? 10 : 0),
    ...unlessZero('modifier', input.modifier),
  ];
}

/** A psychic power has no workings that could jam. */
function canJam(weapon: Weapon): boolean {
  return !weapon.melee && testedWith(weapon) !== 'WP';
}

function jams({ weapon, mode }: Strike, { rolled }: Attempt): boolean {
  const usual = MODES[mode].rate ? 94 : 96;
  return canJam(weapon) && rolled >= (weapon.reliable ? 100 : weapon.unreliable ? 91 : usual);
}

/** A dud grenade leaves the others as good as they were. */
function jam(play: Play, held: Weapon | undefined): void {
  if (!held || held.thrown) return;
  held.jammed = true;
  play.gain(`${held.name} is jammed`, 4);
}

/** Step 3. */
function hitsOf({ mode }: Strike, degrees: number, shots: number): number {
  return clamp(MODES[mode].hits?.(degrees) ?? 1, 1, shots);
}

/** What each target must answer, apart from the hits. */
function threatIn({ weapon, mode, chips: lit }: Strike): Pick<Verdict, 'threat' | 'test'> {
  const { pinning } = MODES[mode];
  return {
    threat: threatOf(weapon, lit),
    test: pinning === undefined ? undefined : pinningTest(pinning),
  };
}

function* miss(play: Play, input: Strike): Procedure<Verdict> {
  const verdict: Verdict = {
    id: 'miss',
    label: 'Miss',
    succeeded: false,
    hits: [],
    ...threatIn(input),
  };
  if (!input.weapon.blast || input.weapon.melee) return verdict;

  const metres = yield* roll({
    name: 'stray',
    label: 'How far off it lands',
    dice: d5,
    grade: aside,
  });
  const dice = { count: 1, sides: DIRECTIONS.length };
  const way = yield* roll({
    name: 'direction',
    label: 'Which way',
    dice,
    grade: aside,
    isByApp: true,
  });
  play.gain(`Lands ${metres} m ${DIRECTIONS[way - 1]}`, 3);
  return { ...verdict, strays: 'stray' };
}

function* score(
  play: Play,
  input: Strike,
  attempt: Attempt | undefined,
  shots: number,
  held?: Weapon,
): Procedure<Verdict> {
  const { weapon, mode, chips: lit } = input;
  const degrees = attempt?.degrees ?? 0;
  const count = hitsOf(input, degrees, shots);
  if (attempt) play.gain(`${counted(degrees, 'Degree')} of Success`);

  const isAimedShot = !weapon.melee && lit.some(isAim) && (mode === 'single' || mode === 'called');
  const scatter = lit.includes('pointBlank') ? 3 : lit.includes('short') ? 0 : -3;
  const bonuses = unlessZero('Scatter', weapon.scatter && !weapon.spray ? scatter : 0);
  const accurateDice =
    weapon.accurate && isAimedShot ? clamp(Math.floor((degrees - 1) / 2), 0, 2) : 0;
  const { hits, faces } = yield* rollHits(play, {
    weapon,
    degrees,
    hits: count,
    first: attempt && locationOfRoll(attempt.rolled),
    location: input.location ?? (weapon.spray ? 'torso' : undefined),
    caught: weapon.blast || weapon.spray ? input.targets : 1,
    accurateDice,
    bonuses,
  });
  if (weapon.spray && canJam(weapon) && !weapon.reliable && faces.includes(SPRAY_JAMS_ON))
    jam(play, held);
  const label = counted(count, 'hit');
  const { threat, test } = threatIn(input);
  // The target's odds go by these, with each Accurate die at its average, rounded up.
  const dice = weaponDamage(
    weapon,
    play.sheet,
    totalOf(bonuses) + Math.ceil(AVERAGE_D10 * accurateDice),
  );
  return {
    id: `hits ${count}`,
    label,
    severity: 0,
    succeeded: true,
    hits,
    degrees: attempt?.degrees,
    test,
    threat: { ...threat, dice, degrees },
  };
}
