/**
 * A talent, a drug, a piece of gear and a passing condition are one thing: a trait. It is a name,
 * a duration and a closed list of changes. Each system adds changes of its own to the list.
 */
import {
  amount,
  choice,
  flag,
  integer,
  list,
  text,
  track,
  type Data,
  type Field,
  type ListField,
  type ValuesOf,
} from '../fields';
import type { Modifier } from '../numbers';
import { counted } from '../words';

const KIND_NAMES = {
  condition: 'Condition',
  drug: 'Drug',
  talent: 'Talent',
  gear: 'Gear',
  bionic: 'Bionic',
};

const DURATION_NAMES = {
  removed: 'Until removed',
  nextTurn: 'Until the start of their next turn',
  turns: 'Turns',
  rounds: 'Rounds',
  fight: 'The fight',
  hours: 'Hours',
  days: 'Days',
};

const REMINDER_TIMES = {
  always: 'Always',
  hit: 'On a hit',
  turn: 'On their turn',
  hurtTurn: 'On their turn, once hurt',
};

/** What a system lets a trait single out, each by id and name. Any of them may be left out. */
export interface TraitScopes {
  tests?: Record<string, string>;
  locations?: Record<string, string>;
  types?: Record<string, string>;
}

// oxlint-disable-next-line typescript/explicit-function-return-type -- `Trait` is read off it.
function sharedFields({ tests, locations, types }: TraitScopes) {
  return {
    name: text('Name', { maxLength: 60 }),
    kind: choice('Kind', KIND_NAMES),
    lasts: choice('Lasts', DURATION_NAMES),
    /** Dice are rolled when the trait is gained, so on a sheet this is a number. */
    duration: amount('How many', { initial: 1, sides: [10, 5, 6] }),
    modifier: integer('Test modifier', { min: -99, max: 99 }),
    tests: choice<string>('To', { all: 'All tests', ...tests }, { hidden: !tests }),
    damage: integer('Damage taken', { min: -99, max: 99, rare: true }),
    location: choice<string>(
      'Where',
      { any: 'Anywhere', ...locations },
      { hidden: !locations, rare: true },
    ),
    type: choice<string>('From', { any: 'Any type', ...types }, { hidden: !types, rare: true }),
    reminder: text('Reminder', { rare: true }),
    remindOn: choice('Remind', REMINDER_TIMES, { rare: true }),
    /** Turns or rounds gone by, or minutes for a trait that lasts hours or days. */
    spent: track('Time gone by', { max: 9_999_999, hidden: true }),
    off: flag('Taken off', { hidden: true }),
  };
}

export type Trait = ValuesOf<ReturnType<typeof sharedFields>> & { id: string };

/** Any sheet that has traits. */
export interface Bearer<Own extends Trait = Trait> {
  traits: Own[];
}

/** The `traits` field of a sheet. `own` are the changes that only this system has. */
export function traitList<Own extends Record<string, Field>>(
  scopes: TraitScopes,
  own: Own,
): ListField<Trait & ValuesOf<Own>> {
  const field: ListField = list('Traits', { ...sharedFields(scopes), ...own });
  return field as ListField<Trait & ValuesOf<Own>>;
}

export function activeTraits<Own extends Trait>(sheet: Bearer<Own>): Own[] {
  return sheet.traits.filter(({ off }) => !off);
}

/** Conditions, drugs and whatever runs out come and go in play. The rest is part of who someone is. */
export function isPassing({ kind, lasts }: Pick<Trait, 'kind' | 'lasts'>): boolean {
  return kind === 'condition' || kind === 'drug' || lasts !== 'removed';
}

export function hasTimedTraits(sheet: Data): boolean {
  return ((sheet.traits ?? []) as Trait[]).some(({ lasts }) => lasts !== 'removed');
}

/** Whether it lasts for some number of turns, rounds, hours or days. */
export function hasLength({ lasts }: Data): boolean {
  return lasts !== 'removed' && lasts !== 'fight' && lasts !== 'nextTurn';
}

export function nameOf({ name, kind }: Pick<Trait, 'name' | 'kind'>): string {
  return name.trim() || KIND_NAMES[kind];
}

/** What traits add to a test of these kinds, by name. With no kind, what they add to all tests. */
export function testModifiers(sheet: Bearer, ...kinds: string[]): Modifier[] {
  return activeTraits(sheet)
    .filter(({ modifier, tests }) => modifier !== 0 && (tests === 'all' || kinds.includes(tests)))
    .map((trait) => ({ label: nameOf(trait), value: trait.modifier }));
}

/** What traits add to the damage of this hit, by name. */
export function damageModifiers(
  sheet: Bearer,
  hit: { location?: string; type?: string } = {},
): Modifier[] {
  return activeTraits(sheet)
    .filter(({ damage }) => damage !== 0)
    .filter(({ location }) => location === 'any' || location === hit.location)
    .filter(({ type }) => type === 'any' || type === hit.type)
    .map((trait) => ({ label: nameOf(trait), value: trait.damage }));
}

/** In the trait's own unit. Hours and days can be a fraction. */
export function timeLeft({ lasts, duration, spent }: Trait, hoursInDay: number): number {
  const unit = lasts === 'days' ? 60 * hoursInDay : lasts === 'hours' ? 60 : 1;
  return (Number(duration) || 0) - spent / unit;
}

/** Whether it is still in force when the fight is over and so many minutes have passed. */
export function outlasts(trait: Trait, minutes: number, hoursInDay: number): boolean {
  if (trait.lasts !== 'hours' && trait.lasts !== 'days') return trait.lasts === 'removed';
  return timeLeft({ ...trait, spent: trait.spent + minutes }, hoursInDay) > 0;
}

/** "2 turns", "this fight", or nothing for a trait that lasts until it is removed. */
export function timeLeftInWords(trait: Trait, hoursInDay: number): string | undefined {
  const { lasts, duration } = trait;
  if (lasts === 'removed') return undefined;
  if (lasts === 'fight') return 'this fight';
  if (lasts === 'nextTurn') return 'until next turn';
  if (typeof duration === 'string') return `${duration} ${lasts}`;
  const left = Math.max(0, timeLeft(trait, hoursInDay));
  const hours = lasts === 'days' ? left * hoursInDay : left;
  if (lasts === 'turns' || lasts === 'rounds') return counted(left, lasts.slice(0, -1));
  if (hours < 1) return `${Math.round(hours * 60)} min`;
  return lasts === 'days' && left >= 1
    ? counted(Math.ceil(left), 'day')
    : counted(Math.round(hours * 10) / 10, 'hour');
}
