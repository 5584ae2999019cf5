/**
 * The drawing of the body, 200 wide and 420 high. It faces the reader, so its right side is on the
 * left. Only that half is drawn here, and the other half is its mirror image.
 */
import type { BodyPart } from '../../engine/status';

export interface Shape {
  outline: string;
  muscles: string;
  /** It has no edge of its own: the legs, which are drawn over it, give it one. */
  isInset?: boolean;
  /** What is left of a limb that is lost. */
  stump?: string;
  /** The joints and pistons of a bionic, drawn in place of the muscles. */
  machinery?: string;
}

const HEAD: Shape = {
  outline: 'M100 4C87 4 80 13 80 26l.5 8c-4-2-3 9 2 11 1 6 4 11 7 14 0 5-1 9-2 12 3 6 7 11 12.5 14',
  muscles: 'M89.5 59q5 6 10.5 6M91 65q2 10 7 17M85 32q6-3 11 1M86 44q4 1 5 6',
};

const TORSO: Shape = {
  outline:
    'M100 88c-6-3-11-8-14-15-6 6-14 9-22 12-2 11-3 23-1 35 2 16 7 30 10 44 1 8-1 17-3 25l12 11 4 10h14',
  muscles:
    'M97 91c-9-5-20-5-32-3M63 108c7 17 23 21 37 13M100 91v110M84 126c-2 24-1 48 4 74M83 144q8-4 17-3M83 161l17-1M85 178q7 2 15 1M66 130l12 7M68 141l11 6M71 152l8 5',
};

const GROIN: Shape = {
  outline: 'M100.5 201q-11 0-19.5-6l-3 3 4 10 13 27h5.5',
  muscles: 'M100 201v15M88 200q2 10 6 17',
  isInset: true,
};

const ARM: Shape = {
  outline:
    'M61 86c-12 1-19 10-20 24l-1 12c-4 10-5 21-6 32-6 10-9 22-11 36l-4 23c-5 4-10 10-13 17q1 4 5 1l4-4-4 18q2 4 4 0l3-11-2 15q2 4 4 0l3-14-1 13q2 4 4 0l2-14v9q3 3 4-1c0-10 0-18-2-26 5-13 14-28 18-44l3-12c5-11 9-24 9-37-2-13-1-26 1-37z',
  muscles:
    'M59 100c-5 12-11 19-19 23M48 119c-6 13-7 26-5 39 7-8 13-22 16-37M34 156q7 6 16 5M41 163c-5 17-11 35-16 49M19 213l11 3',
  stump: 'M61 86c-12 1-19 10-20 24l-1 12 5-2 3 6 5-3 7 3c-2-16-1-29 1-40z',
  machinery:
    'M46 103a6 6 0 1 0 12 0 6 6 0 1 0-12 0M40 121l20 4M47 123l-6 29M54 124l-8 29M37 159a5 5 0 1 0 10 0 5 5 0 1 0-10 0M27 174l19 6M24 186l17 5M22 197l14 5M19 213l11 3M15 228l16 3',
};

const LEG: Shape = {
  outline:
    'M70 189q7 4 12 11c3 13 7 25 15 35 0 20-4 41-8 59l-2 21c5 15 4 30 0 47-2 11-3 21-3 30 2 7 3 13 2 19-6 4-18 5-24 2 0-5 9-11 11-21-1-14-7-32-8-49-1-12 2-23 4-32l-1-19c-6-20-8-42-6-64 1-15 5-28 8-39z',
  muscles:
    'M72 195c4 30 18 52 17 92M69 215c-2 30 2 55 8 75 4-9 7-22 6-38M73 298q5-5 11 0 0 11-6 14-5-3-5-14M78 316c-2 24 0 49 1 72M87 322c-5 13-4 27-1 40M73 393q6 3 11 0',
  stump: 'M70 189q7 4 12 11c3 13 7 25 15 35l-1 13-8-4-6 6-7-6-6 5-8-4c0-23 4-39 9-56z',
  machinery:
    'M64 216l23 2M62 240l35 3M72 241l3 53M84 242l-2 52M71 302a7 7 0 1 0 14 0 7 7 0 1 0-14 0M66 326l24 1M65 342l25 1M68 358l20 1M76 359l2 30M73 391h11M68 405l18-2',
};

export const MIRROR = 'matrix(-1 0 0 1 200 0)';

interface Part {
  shape: Shape;
  /** The transform of each half that it is drawn on. */
  halves: (string | undefined)[];
  /** Where its mark goes. */
  at: [x: number, y: number];
}

export const BOTH = [undefined, MIRROR];

export type Figure = Record<BodyPart, Part>;

export const HUMAN: Figure = {
  head: { shape: HEAD, halves: BOTH, at: [100, 22] },
  torso: { shape: TORSO, halves: BOTH, at: [100, 108] },
  groin: { shape: GROIN, halves: BOTH, at: [100, 212] },
  rightArm: { shape: ARM, halves: [undefined], at: [42, 142] },
  leftArm: { shape: ARM, halves: [MIRROR], at: [158, 142] },
  rightLeg: { shape: LEG, halves: [undefined], at: [72, 268] },
  leftLeg: { shape: LEG, halves: [MIRROR], at: [128, 268] },
};
