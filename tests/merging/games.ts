// What the dealer needs to know of each rule system.
import type { Data, Json } from '../../src/engine/fields';

export interface Game {
  id: string;
  start: Data;
  hit(pick: number): Data;
  /** What one player attacks another with. */
  weapon: Data;
  /** The input of a hit that a correction changes. */
  force: string;
  /** A value that adds up and that no rule changes, and one that does not, with the lowest that an edit gives it. */
  tally?: string;
  trait: [field: string, lowest: number];
  /** A value that adds up, and that the rules change too. */
  track?: string;
  /** A house rule, and the value that is not its default. */
  rule?: [option: string, value: Json];
  /** Spends a point that a new game night brings back. */
  spend?: [action: string, input: Data];
  /** The first treatment for someone who is dying. */
  rescue: [action: string, input: (member: string) => Data];
}

const among = (options: string[], pick: number) => options[pick % options.length]!;

const AUTOGUN = { id: 'gun', name: 'Autogun', damage: '1d10+3', clip: 30 };

export const LETHAL: Game = {
  id: 'lethal',
  start: { T: 54, RC: 60, fate: 3, armour: { torso: { I: 2 } }, weapons: [AUTOGUN] },
  weapon: AUTOGUN,
  hit: (pick) => ({
    location: among(['torso', 'head', 'leftLeg', 'rightArm', 'groin'], pick),
    type: among(['I', 'R', 'E'], pick),
    damage: 3 + (pick % 24),
  }),
  force: 'damage',
  tally: 'moralCorruption',
  track: 'fatigue',
  rule: ['armourWear', false],
  spend: ['spendFate', { use: 'bonus' }],
  trait: ['T', 43],
  rescue: ['staunch', (member) => ({ medic: { skill: 60, member } })],
};

export const GAMES: Game[] = [
  LETHAL,
  {
    id: 'wfrp',
    start: { T: 40, S: 40, WP: 40, fate: 3, melee: 45 },
    weapon: { damage: 4, melee: true },
    hit: (pick) => ({
      location: among(['body', 'head', 'leftLeg', 'rightArm'], pick),
      damage: 3 + (pick % 14),
    }),
    force: 'damage',
    tally: 'resilience',
    trait: ['T', 31],
    rescue: ['staunch', (member) => ({ healer: { skill: 60, member } })],
  },
  {
    id: 'twilight',
    start: { STR: 9, CON: 9 },
    weapon: { damage: 7 },
    hit: (pick) => ({
      location: among(['chest', 'head', 'leftLeg', 'rightArm'], pick),
      damage: 2 + (pick % 19),
    }),
    force: 'damage',
    trait: ['CON', 6],
    rescue: ['stabilise', (member) => ({ medic: { medical: 12, member } })],
  },
  {
    id: 'fudge',
    start: {},
    weapon: { skill: 1 },
    hit: (pick) => ({ attack: 1 + (pick % 4), defence: 0, other: pick % 3 }),
    force: 'attack',
    trait: ['damageCapacity', -2],
    rescue: ['bind', (member) => ({ healer: { skill: 2, member } })],
  },
  {
    id: 'hellcrashers',
    start: { brawn: 4, resolve: 4 },
    weapon: { rating: 1, pool: 4 },
    hit: (pick) => ({ successes: 1 + (pick % 3), rating: 1 + (pick % 2) }),
    force: 'successes',
    trait: ['firstAid', 1],
    rescue: ['firstAid', (member) => ({ medic: { pool: 6, member } })],
  },
];
