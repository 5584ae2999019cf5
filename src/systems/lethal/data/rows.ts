/** The effects sheet. The rules and the reference on screen both read it. */
import { d10, d5, type Dice } from '../../../engine/dice';
import type { MaimingKind } from './maimings';
import type { Characteristic, DamageType, Location, Stance } from './terms';

export type Points = Partial<Record<Characteristic, number>>;

export interface Harm {
  dazed?: number;
  stunned?: number;
  /** A d5 is added to `stunned`. */
  stunDie?: boolean;
  fatigue?: number;
  bleeding?: number;
  /** Fatigue that an Energy hit gives in place of the Bleeding. */
  seared?: number;
  tcd?: Points;
  pcd?: Points;
  stance?: Stance;
  /** What is held scatters d5 + `bonus` metres. */
  drop?: { bonus: number; bothHands?: boolean };
  maiming?: MaimingKind;
}

export interface Row {
  story: string;
  /** The story for an Energy hit, where it differs. */
  burnt?: string;
  gives: Harm;
  also?: { from: DamageType[]; gives: Harm };
  agility?: { modifier: number; or: Harm };
  table?: {
    die: string;
    label: string;
    dice: Dice;
    helmetSaves?: boolean;
    results: { upTo: number; name: string; gives: Harm }[];
  };
  wear?: number;
}

const shock: Row['also'] = { from: ['E', 'X'], gives: { fatigue: 1 } };
const blastDaze: Row['also'] = { from: ['X'], gives: { dazed: 1 } };
const breathless: Row['also'] = { from: ['E', 'X'], gives: { stunned: 1 } };

const head: Row[] = [
  { story: 'A glancing blow sets the world ringing.', gives: { dazed: 1 } },
  { story: 'The head snaps back and everything goes white.', gives: { stunned: 1 } },
  {
    story: 'The face takes it full on.',
    burnt: 'Heat washes over the face.',
    gives: { stunned: 1 },
    also: shock,
    table: {
      die: 'sense',
      label: 'Which sense is hurt',
      dice: d5,
      helmetSaves: true,
      results: [
        { upTo: 2, name: 'Smell', gives: { tcd: { Per: 1, Fel: 1 } } },
        { upTo: 4, name: 'Hearing', gives: { tcd: { Per: 1, Fel: 1 } } },
        { upTo: 5, name: 'Sight', gives: { tcd: { Per: 2, Fel: 1 } } },
      ],
    },
  },
  {
    story: 'The skull cracks, and blood sheets over the eyes.',
    burnt: 'The scalp blisters and cooks against the bone.',
    gives: { stunned: 2, tcd: { Int: 1, Per: 1, WP: 1, Fel: 1 }, bleeding: 2, seared: 1 },
    wear: 1,
  },
  {
    story: 'Something in the head or throat gives way for good.',
    gives: { stunDie: true, bleeding: 3, seared: 2 },
    table: {
      die: 'maim',
      label: 'What is lost',
      dice: d10,
      results: [
        { upTo: 5, name: 'Brain', gives: { pcd: { Int: 2, Per: 2, Fel: 2 }, maiming: 'brain' } },
        { upTo: 10, name: 'Throat', gives: { pcd: { Fel: 3 }, maiming: 'larynx' } },
      ],
    },
    wear: 2,
  },
];

const arm: Row[] = [
  {
    story: 'The arm jerks and the fingers go numb.',
    gives: {},
    agility: { modifier: 20, or: { drop: { bonus: -1 } } },
    also: blastDaze,
  },
  {
    story: 'Pain shoots from wrist to shoulder.',
    gives: { dazed: 1 },
    agility: { modifier: 10, or: { drop: { bonus: -1 } } },
    also: shock,
  },
  {
    story: 'The hand comes back with fewer fingers.',
    burnt: 'Fingers char and crumble.',
    gives: { tcd: { CC: 2, RC: 2 }, drop: { bonus: 0 }, stunned: 1, maiming: 'fingers' },
    also: shock,
  },
  {
    story: 'A joint shatters and the arm hangs wrong.',
    burnt: 'A joint fuses into one lump.',
    gives: { tcd: { CC: 2, RC: 2, S: 2 }, drop: { bonus: 0 }, stunned: 1 },
    also: shock,
    wear: 1,
  },
  {
    story: 'The arm is torn away.',
    burnt: 'The arm burns through and falls.',
    gives: {
      tcd: { S: 3 },
      drop: { bonus: 2 },
      stunned: 2,
      bleeding: 2,
      seared: 2,
      maiming: 'arm',
    },
    wear: 2,
  },
];

const torso: Row[] = [
  {
    story: 'A hard knock that will leave its mark.',
    gives: {},
    also: { from: ['E', 'X'], gives: { dazed: 1 } },
  },
  { story: 'Winded: the lungs empty and will not fill.', gives: {}, also: breathless },
  {
    story: 'Ribs crack, and every breath grates.',
    burnt: 'The air burns in the lungs.',
    gives: { tcd: { S: 2, T: 2 } },
    also: breathless,
    wear: 1,
  },
  {
    story: 'Ribs cave in on the organs behind them.',
    burnt: 'The burn goes through the ribs to what they guard.',
    gives: { tcd: { S: 2, T: 2 }, stunned: 1 },
    also: shock,
    wear: 1,
  },
  {
    story: 'Something bursts deep inside.',
    gives: {
      tcd: { S: 3, T: 3 },
      stunned: 1,
      drop: { bonus: 0, bothHands: true },
      bleeding: 2,
      seared: 2,
    },
    wear: 2,
  },
];

const groin: Row[] = [
  { story: 'A low blow folds the knees.', gives: { stance: 'kneeling', dazed: 1 } },
  { story: 'Sickening pain rolls up through the gut.', gives: { stance: 'kneeling', dazed: 2 } },
  {
    story: 'Down, curled up and retching.',
    gives: { stance: 'prone', tcd: { WP: 2 }, stunned: 1 },
    also: shock,
  },
  {
    story: 'Damage that no surgeon will wholly mend.',
    gives: {
      stance: 'kneeling',
      tcd: { WP: 3, Fel: 3 },
      stunned: 1,
      bleeding: 2,
      seared: 1,
      maiming: 'halfFertile',
    },
    wear: 1,
  },
  {
    story: 'There is nothing left there to save.',
    gives: {
      stance: 'prone',
      tcd: { WP: 3, Fel: 3 },
      stunned: 2,
      drop: { bonus: 0, bothHands: true },
      bleeding: 3,
      seared: 2,
      maiming: 'infertile',
    },
    wear: 2,
  },
];

const leg: Row[] = [
  { story: 'The leg stings, and holds.', gives: {}, also: blastDaze },
  {
    story: 'The kneecap takes it and the leg buckles.',
    gives: { dazed: 1 },
    agility: { modifier: 0, or: { stance: 'kneeling' } },
  },
  {
    story: 'A joint twists further than it should.',
    burnt: 'A joint is scorched stiff.',
    gives: { tcd: { Ag: 2 }, dazed: 1 },
    also: shock,
  },
  {
    story: 'The hip breaks with a crack that everyone hears.',
    burnt: 'The hip fuses in its socket.',
    gives: { stance: 'kneeling', tcd: { T: 3, Ag: 3 }, stunned: 1, maiming: 'hip' },
    also: shock,
    wear: 1,
  },
  {
    story: 'The leg is gone, and the ground comes up.',
    gives: { stance: 'prone', tcd: { Ag: 4 }, stunned: 1, bleeding: 2, seared: 2, maiming: 'leg' },
    wear: 1,
  },
];

/** Rows 1 to 5 for each location. */
export const ROWS: Record<Location, Row[]> = {
  head,
  rightArm: arm,
  leftArm: arm,
  torso,
  groin,
  rightLeg: leg,
  leftLeg: leg,
};

/** The Fatigue that each row gives, wherever the hit fell. */
export function rowFatigue(row: number): number {
  return Math.max(0, row - 2);
}

/** What each damage type raises by 1. It never adds an effect that the row did not give. */
export const RAISES: Record<DamageType, ('tcd' | 'dazeAndStun' | 'bleeding')[]> = {
  E: ['tcd'],
  I: ['dazeAndStun'],
  R: ['bleeding'],
  X: ['tcd', 'bleeding'],
  W: [],
};
