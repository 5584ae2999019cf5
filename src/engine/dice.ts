import { range, sum } from './numbers';

export interface Dice {
  count: number;
  sides: number;
  /** Each die shows −1, 0 or +1. */
  fudge?: boolean;
  /** A die that shows its top face adds another. */
  explodes?: boolean;
  keepLowest?: number;
  /** A pool: its total is how many dice show this or more. */
  succeedsOn?: number;
}

/** Gives a whole number from 1 to `sides`. The engine is handed one and never makes its own. */
export type Die = (sides: number) => number;

export const d5: Dice = { count: 1, sides: 5 };
export const d10: Dice = { count: 1, sides: 10 };
export const d20: Dice = { count: 1, sides: 20 };
export const d100: Dice = { count: 1, sides: 100 };
export const fudgeDice: Dice = { count: 4, sides: 3, fudge: true };

const HIGHEST_EXPLODED_TOTAL = 999;
/** Odds follow this many explosions of one die; the last die counts as it falls. */
const EXPLOSIONS_FOLLOWED = 3;

export function diceName({ count, sides, fudge, keepLowest, succeedsOn }: Dice): string {
  const name = `${count === 1 ? '' : count}d${fudge ? 'F' : sides}`;
  if (succeedsOn) return `${name}, count each ${succeedsOn} or more`;
  return keepLowest ? `${name}, keep the lowest ${keepLowest}` : name;
}

export function limitsOf(dice: Dice): { min: number; max: number } {
  const kept = dice.keepLowest ?? dice.count;
  const max = dice.explodes ? HIGHEST_EXPLODED_TOTAL : kept * worthOf(dice, dice.sides);
  return { min: kept * worthOf(dice, 1), max };
}

export function throwDice(dice: Dice, die: Die): number {
  function face(): number {
    const shown = die(dice.sides);
    return worthOf(dice, shown) + (dice.explodes && shown === dice.sides ? face() : 0);
  }
  return sum(lowest(range(1, dice.count).map(face), dice.keepLowest));
}

function worthOf(dice: Dice, face: number): number {
  if (dice.succeedsOn) return face >= dice.succeedsOn ? 1 : 0;
  return dice.fudge ? face - 2 : face;
}

function lowest(faces: number[], kept: number | undefined): number[] {
  return kept ? faces.toSorted((one, other) => one - other).slice(0, kept) : faces;
}

export type Distribution = [total: number, chance: number][];

const distributions = new Map<string, Distribution>();

/** The chance of each total, lowest first. */
export function distributionOf(dice: Dice): Distribution {
  const key = `${diceName(dice)} ${dice.explodes}`;
  const known = distributions.get(key) ?? workOutDistribution(dice);
  distributions.set(key, known);
  return known;
}

function workOutDistribution(dice: Dice): Distribution {
  const faces = facesOf(dice, dice.explodes ? EXPLOSIONS_FOLLOWED : 0);
  const totals = dice.keepLowest ? totalsOfLowest(dice, faces) : totalsOfAll(dice, faces);
  return [...totals].toSorted(([one], [other]) => one - other);
}

/** Adds one die to the totals of one die fewer, which are kept, so large pools stay quick. */
function totalsOfAll(dice: Dice, faces: Distribution): Map<number, number> {
  if (dice.count <= 0) return new Map([[0, 1]]);
  const totals = new Map<number, number>();
  for (const [total, totalChance] of distributionOf({ ...dice, count: dice.count - 1 })) {
    for (const [face, chance] of faces) {
      totals.set(total + face, (totals.get(total + face) ?? 0) + totalChance * chance);
    }
  }
  return totals;
}

function totalsOfLowest(dice: Dice, faces: Distribution): Map<number, number> {
  // A hand is the dice that can still count.
  let hands = new Map<string, [hand: number[], chance: number]>([['', [[], 1]]]);
  for (let thrown = 0; thrown < dice.count; thrown++) {
    const next: typeof hands = new Map();
    for (const [hand, handChance] of hands.values()) {
      for (const [face, chance] of faces) {
        const kept = lowest([...hand, face], dice.keepLowest);
        next.set(kept.join(), [kept, (next.get(kept.join())?.[1] ?? 0) + handChance * chance]);
      }
    }
    hands = next;
  }
  const totals = new Map<number, number>();
  for (const [hand, chance] of hands.values()) {
    totals.set(sum(hand), (totals.get(sum(hand)) ?? 0) + chance);
  }
  return totals;
}

function facesOf(dice: Dice, explosions: number): Distribution {
  const chance = 1 / dice.sides;
  return range(1, dice.sides).flatMap((face): Distribution => {
    const worth = worthOf(dice, face);
    if (face < dice.sides || explosions === 0) return [[worth, chance]];
    return facesOf(dice, explosions - 1).map(([more, rest]) => [worth + more, chance * rest]);
  });
}
