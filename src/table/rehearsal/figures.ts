/** What many rehearsed fights add up to. */
import { mapValues } from '../../engine/fields';
import { sum } from '../../engine/numbers';
import { groupBy } from '../../log/revision';
import { FATES, isAtLeast, type Casualty, type Culprit, type Fate } from './casualties';
import type { Outcome } from './rehearse';

function befallsSomeone(befalls: (casualty: Casualty) => boolean): (outcome: Outcome) => boolean {
  return ({ casualties }) => casualties.some(befalls);
}

const EVENTS = {
  won: ({ ending }: Outcome) => ending === 'won',
  lost: ({ ending }: Outcome) => ending === 'lost',
  cutOff: ({ ending }: Outcome) => ending === 'cutOff',
  dead: befallsSomeone(({ fate }) => fate === 'dead'),
  dying: befallsSomeone(({ fate }) => fate === 'dying'),
  spared: befallsSomeone(({ fate }) => fate === 'spared'),
  maimed: befallsSomeone(({ isMaimed }) => isMaimed),
  /** Dead, dying or spared. */
  nearDeath: befallsSomeone(({ fate }) => isAtLeast(fate, 'spared')),
  /** Or worse. */
  down: befallsSomeone(({ fate }) => isAtLeast(fate, 'down')),
};

/** The chance that each happens in one fight. */
export type Chances = Record<keyof typeof EVENTS, number>;

function shareOf<Item>(items: Item[], counts: (item: Item) => boolean): number {
  return items.filter(counts).length / items.length;
}

export function chancesIn(outcomes: Outcome[]): Chances {
  return mapValues(EVENTS, (happens) => shareOf(outcomes, happens));
}

/** Two standard errors of a chance near one half, where they are widest. */
export function marginOf(fights: number): number {
  return 1 / Math.sqrt(fights);
}

/** The middle value, and those between which 8 in 10 lie. */
export type Spread = { low: number; median: number; high: number };

export function spreadOf(values: number[]): Spread | undefined {
  const sorted = values.toSorted((one, other) => one - other);
  const at = (share: number): number => sorted[Math.floor(sorted.length * share)] as number;
  return sorted.length > 0 ? { low: at(0.1), median: at(0.5), high: at(0.9) } : undefined;
}

export interface Risk {
  /** Their place among the cast's members. */
  member: number;
  fates: Record<Fate, number>;
  /** Who most often dealt their worst hit, counting the worse fates for more. */
  culprit?: Culprit;
}

/** Each fate counts for three times the one before it. */
function gravityOf({ fate }: Casualty): number {
  return 3 ** FATES.indexOf(fate) - 1;
}

/** Those who did this harm, the worst first. */
export function culpritsOf(casualties: Casualty[]): Culprit[] {
  const blamed = casualties.filter(({ culprit }) => culprit);
  return [...groupBy(blamed, ({ culprit }) => JSON.stringify(culprit)).values()]
    .map((own) => ({ culprit: own[0]?.culprit as Culprit, harm: sum(own.map(gravityOf)) }))
    .toSorted((one, other) => other.harm - one.harm)
    .map(({ culprit }) => culprit);
}

/** One for each member, the one most at risk first. */
export function risksIn(outcomes: Outcome[]): Risk[] {
  return (outcomes[0]?.casualties ?? [])
    .map((_, member) => {
      const own = outcomes.map(({ casualties }) => casualties[member] as Casualty);
      const shares = FATES.map((fate) => [fate, shareOf(own, (each) => each.fate === fate)]);
      const fates = Object.fromEntries(shares) as Risk['fates'];
      return { member, fates, culprit: culpritsOf(own)[0], harm: sum(own.map(gravityOf)) };
    })
    .toSorted((one, other) => other.harm - one.harm);
}
