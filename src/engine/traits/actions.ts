/** How traits come, count down and go, in every system. `defineSystem` puts this to work. */
import {
  actionsFor,
  perform,
  type Action,
  type AnySheet,
  type Play,
  type Verdict,
} from '../action';
import { rollAmount } from '../amount';
import { coerce } from '../coerce';
import { flag, group, noInput, text, type Data, type GroupField } from '../fields';
import type { Procedure } from '../questions';
import { conditionNamed } from '../status';
import {
  activeTraits,
  hasLength,
  isPassing,
  nameOf,
  timeLeft,
  timeLeftInWords,
  type Trait,
} from './index';
import { counted } from '../words';

/** What a system says about its traits. Their fields are those of its sheet's `traits`. */
export interface TraitRules<Sheet = AnySheet, Options = Data, Own = Trait> {
  /** The changes that only this system has, in a few words each: "+10 to Resist". */
  describe?(trait: Own): string[];
  /** Runs once the trait is on the sheet. */
  onGain?(play: Play<Sheet, Options>, trait: Own): void;
  /** Runs once the trait is gone. A verdict, such as a death, replaces the action's own. */
  onEnd?(play: Play<Sheet, Options>, trait: Own): Procedure<Verdict | undefined>;
}

export type TraitSheet<Own = Trait> = AnySheet & { traits: Own[] };
type TraitPlay = Play<TraitSheet, Data>;
type Rules = TraitRules<TraitSheet>;

const defineAction = actionsFor<TraitSheet, Data>();
const traitId = text('Trait', { hidden: true });

/** What such an action gains says all that its title and its result would, and for how long. */
export function givesCondition(actionId: string | undefined): boolean {
  return ['addTrait', 'gainCondition', 'knockDown', 'knockOut'].includes(actionId ?? '');
}

export function traitActions(
  shape: GroupField,
  rules: Rules,
  hoursInDay: number,
): Record<string, Action<TraitSheet>> {
  const { id: _id, spent: _spent, off: _off, ...fields } = shape.fields;
  const read = (input: Data): Trait => coerce(shape, input) as Trait;

  const addTrait = defineAction({
    label: 'Add a condition',
    input: group('Trait', fields),
    title: (input) => `Gains ${nameOf(read(input))}`,
    *procedure(play, input) {
      const trait = { ...read(input), id: play.newId() };
      if (hasLength(trait)) {
        const label = `${nameOf(trait)}: how many ${trait.lasts}`;
        const { total, thrown } = yield* rollAmount('duration', label, trait.duration);
        const faces = thrown?.faces.join(', ');
        if (faces) play.note(`Duration in ${trait.lasts}: rolled ${faces}`, total);
        const length = Math.max(1, total);
        trait.duration = Math.min(
          999,
          trait.lasts === 'turns' ? turnsToCount(play, length) : length,
        );
      }
      // A second dose renews the first, and does not double it.
      const isSame = (other: Trait): boolean =>
        isPassing(other) === isPassing(trait) &&
        nameOf(other) === nameOf(trait) &&
        other.location === trait.location;
      play.sheet.traits = [...play.sheet.traits.filter((other) => !isSame(other)), trait];
      play.gain(conditionNamed(trait.id, nameOf(trait), timeLeftInWords(trait, hoursInDay)).label);
      rules.onGain?.(play, trait);
      // With no turn order, only the table knows whether this round's turn is still to come.
      const mayHaveActed = trait.lasts === 'turns' && play.inFight && !play.sheet.turnCounted;
      const offers = mayHaveActed ? [{ label: markActed.label, action: 'markActed' }] : [];
      return { id: 'gained', label: nameOf(trait), severity: trait.modifier < 0 ? 3 : 0, offers };
    },
  });

  const removeTrait = defineAction({
    label: 'Remove a condition',
    input: group('Trait', { id: traitId }),
    title(input, sheet) {
      const trait = sheet.traits.find(({ id }) => id === input.id);
      return trait ? `${nameOf(trait)} removed` : 'Remove a condition';
    },
    *procedure(play, input) {
      const ended = play.sheet.traits.filter(({ id }) => id === input.id);
      if (ended.length === 0) return { id: 'alreadyGone', label: 'Already gone' };
      return (
        (yield* endTraits(play, ended, rules)) ?? { id: 'removed', label: 'Removed', severity: 0 }
      );
    },
  });

  return { addTrait, removeTrait, switchGear, markActed };
}

/** What lasts some turns, and is gained in one's own, also lasts for the rest of that one. */
export function turnsToCount(play: Pick<TraitPlay, 'isOwnTurn' | 'note'>, turns: number): number {
  if (turns === 0 || !play.isOwnTurn()) return turns;
  play.note('Gained in their own turn', `The rest of it, and ${counted(turns, 'turn')} more`);
  return turns + 1;
}

const markActed = defineAction({
  label: 'Had already acted',
  input: noInput,
  applies: (sheet) => !sheet.turnCounted,
  procedure(play) {
    play.sheet.turnCounted = true;
    return { id: 'countsFromNextRound', label: 'Counts from next round' };
  },
});

/** Stands for a sheet's own `armour`, which is taken off by its `armourOff`. */
export const BASE_ARMOUR = 'armour';

type Gear = { id: string; name: string; off: boolean };

function gearOf(sheet: TraitSheet, id: string): Gear | undefined {
  const pieces = (sheet.pieces ?? []) as Gear[];
  return [...pieces, ...sheet.traits].find((each) => each.id === id);
}

/** Takes off, or puts back on, a piece of armour or a trait that is gear. */
const switchGear = defineAction({
  label: 'Take off or put on',
  input: group('Gear', { id: traitId, off: flag('Taken off', { hidden: true }) }),
  title: ({ id, off }, sheet) =>
    `${off ? 'Takes off' : 'Puts on'} ${gearOf(sheet, id)?.name || 'armour'}`,
  procedure({ sheet }, { id, off }) {
    const gear = gearOf(sheet, id);
    if (gear) gear.off = off;
    else if (id === BASE_ARMOUR && 'armourOff' in sheet) sheet.armourOff = off;
    else return { id: 'alreadyGone', label: 'Already gone' };
    return { id: 'switched', label: off ? 'Taken off' : 'Put on' };
  },
});

export function* endTraits<Sheet extends { traits: Own[] }, Options, Own extends Trait>(
  play: Play<Sheet, Options>,
  ended: Own[],
  rules: TraitRules<Sheet, Options, Own>,
): Procedure<Verdict | undefined> {
  let verdict: Verdict | undefined;
  for (const trait of ended) {
    play.sheet.traits = play.sheet.traits.filter(({ id }) => id !== trait.id);
    play.gain(`${nameOf(trait)} ends`);
    if (rules.onEnd) verdict = (yield* rules.onEnd(play, trait)) ?? verdict;
  }
  return verdict;
}

/** Counts down the traits that last turns or rounds. A verdict, such as a death, is the new result. */
export function* countTraitsDown<Sheet extends TraitSheet<Own>, Options, Own extends Trait>(
  play: Play<Sheet, Options>,
  rules: TraitRules<Sheet, Options, Own>,
  unit: 'turns' | 'rounds',
): Procedure<Verdict | undefined> {
  if (play.sheet.dead) return undefined;
  const ended = play.sheet.traits.filter((trait) => {
    if (trait.lasts === 'nextTurn') {
      // Where nothing marks the start of a turn, it ends with their turn in the next round.
      if (unit === 'turns' && trait.spent > 0) return true;
      if (unit === 'rounds') trait.spent = 1;
      return false;
    }
    if (trait.lasts !== unit) return false;
    trait.spent += 1;
    return trait.spent >= (Number(trait.duration) || 0);
  });
  return yield* endTraits(play, ended, rules);
}

/** Counts down the traits that last hours or days. A verdict, such as a death, is the new result. */
export function* passTraitTime(
  system: { traits: TraitRules; recovery: { hoursInDay: number } },
  play: Play<AnySheet, Data>,
  minutes: number,
): Procedure<Verdict | undefined> {
  if (play.sheet.dead) return undefined;
  const timed = (play as TraitPlay).sheet.traits.filter(
    ({ lasts }) => lasts === 'hours' || lasts === 'days',
  );
  for (const trait of timed) trait.spent += minutes;
  const ended = timed.filter((trait) => timeLeft(trait, system.recovery.hoursInDay) <= 0);
  return yield* endTraits(play as TraitPlay, ended, system.traits as Rules);
}

/** The same hit, whose result also shows the reminders that are for hits. */
export function reminding(hit: Action<TraitSheet>): Action<TraitSheet> {
  return {
    ...hit,
    *procedure(play, input) {
      const verdict = yield* perform(hit, play, input);
      for (const trait of activeTraits(play.sheet)) {
        const { reminder, remindOn } = trait;
        if (reminder && remindOn === 'hit') play.gain(`${nameOf(trait)}: ${reminder}`);
      }
      return verdict;
    },
  };
}
