import type { Difficulty } from './terms';

/** The difficulty of one job, by the asset that is used for it. */
export interface Approaches {
  medical: Difficulty;
  firstAid?: Difficulty;
  /** Medical, for someone qualified in Surgery. */
  surgeon?: Difficulty;
}

export const TREATING: Record<1 | 2 | 3 | 4, Approaches> = {
  1: { medical: 'easy', firstAid: 'routine' },
  2: { medical: 'routine', firstAid: 'average' },
  3: { medical: 'average', firstAid: 'difficult' },
  4: { medical: 'difficult', firstAid: 'formidable' },
};

export const STABILISING = {
  critical: { medical: 'difficult', firstAid: 'formidable' },
  cumulativeDeadly: { medical: 'formidable', firstAid: 'impossible' },
  singleBlowDeadly: { surgeon: 'formidable', medical: 'impossible' },
} satisfies Record<string, Approaches>;

export const NURSING: Approaches = { medical: 'average' };

/** Least first. Each holds all that the ones before it do. */
export const KIT_NAMES = {
  none: 'No kit',
  doctor: 'Doctor’s kit',
  field: 'Field surgical kit',
  suite: 'Mobile surgical suite',
};
export const KIT_BRIEFS = {
  none: 'None',
  doctor: 'Doctor’s',
  field: 'Field surgical',
  suite: 'Mobile suite',
};
export type Kit = keyof typeof KIT_NAMES;

/** Least first. */
export const SURGERY_NAMES = {
  none: 'None',
  minor: 'Minor surgery',
  major: 'Major surgery',
  invasive: 'Invasive surgery',
};
export type Surgery = Exclude<keyof typeof SURGERY_NAMES, 'none'>;

export const SURGERIES: Record<Surgery, Approaches & { kit: Kit; bonusFrom?: Kit }> = {
  minor: { surgeon: 'routine', medical: 'difficult', kit: 'doctor', bonusFrom: 'field' },
  major: { surgeon: 'average', medical: 'formidable', kit: 'field' },
  invasive: { surgeon: 'formidable', medical: 'impossible', kit: 'field', bonusFrom: 'suite' },
};

export const INFECTION_NOTE = 'The chance of infection is doubled';

/** The points that a success removes when stabilising, or adds to a period of healing. */
export const SUCCESSES = {
  plain: { label: 'Success', points: 1 },
  outstanding: { label: 'Outstanding', points: 2 },
  exceptional: { label: 'Exceptional', points: 4 },
};
