import { keysOf, mapValues } from '../../../engine/fields';
import type { Severity } from '../../../engine/status';
import { GOOD, MEDIOCRE, SUPERB } from './ladder';

export type Level = 'scratch' | 'hurt' | 'veryHurt' | 'critical' | 'mortal';

interface WoundRow {
  name: string;
  alsoCalled?: string;
  severity: Severity;
  /** The least damage that gives it. */
  from: number;
  /** The difficulty of its Death Test. */
  deathTest?: number;
  /** Towards the Consciousness Test. Scratches count in threes. */
  points: number;
  /** To fall one level, untreated. */
  days: number;
  story: string;
}

/** Mildest first. */
export const WOUNDS: Record<Level, WoundRow> = {
  scratch: {
    name: 'Scratch',
    severity: 1,
    from: -Infinity,
    points: 0,
    days: 1,
    story: 'Torn cloth, and a thin red line beneath it.',
  },
  hurt: {
    name: 'Hurt',
    severity: 2,
    from: 2,
    deathTest: MEDIOCRE,
    points: 1,
    days: 3,
    story: 'The blow bites into flesh, and drives out a gasp.',
  },
  veryHurt: {
    name: 'Very Hurt',
    severity: 3,
    from: 3,
    deathTest: GOOD,
    points: 2,
    days: 7,
    story: 'It goes to the bone. Warm blood spreads under the shirt.',
  },
  critical: {
    name: 'Critical',
    alsoCalled: 'Incapacitated',
    severity: 4,
    from: 4,
    deathTest: SUPERB,
    points: 3,
    days: 14,
    story: 'Something gives way deep inside, and the colour drains from the world.',
  },
  mortal: {
    name: 'Mortal',
    alsoCalled: 'Near Death',
    severity: 5,
    from: 6,
    points: 4,
    days: 30,
    story: 'Blood wells between the fingers and will not stop. Someone should fetch a priest.',
  },
};

export const LEVELS = keysOf(WOUNDS);
export const LEVEL_NAMES = mapValues(WOUNDS, ({ name }) => name);

export const SCRATCHES_TO_A_POINT = 3;
export const TREATED_DAYS = { withCare: 1, withoutCare: 3 };

export function levelFor(damage: number): Level {
  return LEVELS.findLast((level) => damage >= WOUNDS[level].from) ?? 'scratch';
}

/** Nothing, below a Scratch. */
export function levelBelow(level: Level): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) - 1];
}

/** Beyond First Aid, and bleeding until it is bound. */
export function isGrave(level: Level): boolean {
  return level === 'critical' || level === 'mortal';
}

export const METHOD_NAMES = {
  firstAid: 'First Aid',
  battleSurgery: 'Battle Surgery',
  deryniHealing: 'Deryni Healing',
};
export type Method = keyof typeof METHOD_NAMES;

export const WEAPON_NAMES = { sharp: 'Sharp', blunt: 'Blunt', unarmed: 'Unarmed' };
export const WEAPON_DAMAGE = { sharp: 1, blunt: 0, unarmed: -1 };

/** The kinds of test that a trait can single out. */
export const TEST_NAMES = {
  action: 'Actions',
  death: 'Death Tests',
  consciousness: 'Consciousness Tests',
  treatment: 'Treating others',
};

export const STORIES = {
  killed: 'The legs fold, and the eyes are empty before the body lands.',
  spent: 'The weapon slips from a hand that can hold it no longer.',
  faded: 'The breaths grow further apart, and then there is not another.',
  bledOut: 'The wound was never bound, and there is no blood left to lose.',
};
