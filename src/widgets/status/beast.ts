/** The four-legged figure: a hound seen head on, drawn in halves like the human one. */
import { BOTH, MIRROR, type Figure, type Shape } from './figure';

const HEAD: Shape = {
  outline:
    'M100.5 44c-7 0-14 1-21 4-5-12-14-26-26-34-5 17-5 37 1 54l-9 15 7 0-10 18 9-2-5 17 10-4 1 14 8-5c4 6 9 10 14 13 1 12 7 26 21.5 26',
  muscles:
    'M57 27c-1 11 0 23 4 33l11-8c-3-9-9-19-15-25M68 80l21 10-3 5c-8 1-15-5-18-15M79 86v7M100 56v22M91 72c2 6 2 13-1 19-1 11-7 20-8 31 0 8 7 13 18 8v-6M100 112c-5 0-9 0-9 3s5 7 9 9M83 128c1 12 6 23 17 23M86 132l3 11 3-10M93 149l2-8 2 10M62 98q5 12 15 17',
};

const BODY: Shape = {
  outline:
    'M100.5 92H56c-9 10-16 24-19 40l6-3c-4 12-5 24-3 36 8 26 18 50 28 72l5-5c2 10 7 20 14 28l2-7c3 8 7 14 11.5 19',
  muscles:
    'M56 134c1 10 4 19 9 27l2-8c3 11 8 20 15 27l1-8c4 10 10 18 17 24M74 190c2 9 6 17 12 23l1-7c3 9 7 16 13 21M100 227v28M80 224q3 10 9 16',
};

const BELLY: Shape = {
  outline: 'M100.5 230H62c-4 34-2 66 6 96 8 12 20 18 32.5 18',
  muscles: 'M84 276q7 9 16 11M84 294q7 8 16 9M85 311q7 7 15 8M100 274v58',
};

const FORELEG: Shape = {
  outline:
    'M46 146c-11 12-16 32-14 52 1 16 6 30 11 42l-3 14 6-3c1 28 7 58 10 88-2 8-1 15 1 22 0 8 0 16-2 24-7 5-11 14-10 22l4 8 3-5 5 7 4-6 5 6 3-7 5 5 3-8c1-8-1-15-4-21-1-9 0-18 1-26 2-7 2-14 1-21 2-28 6-58 5-88 0-14-3-27-8-39-4-26-11-50-26-66z',
  muscles:
    'M46 162c-5 24-1 52 11 72M60 186c7 18 9 38 6 58M53 254c3 26 8 52 10 80M71 256c0 26-2 52-3 78M60 348q6 4 12 0M53 398l-1 12M62 396l-1 15M70 397l-1 13',
  stump:
    'M46 146c-11 12-16 32-14 52 1 12 4 22 7 31l8-5 6 7 8-7 7 6 9-6c-1-4-3-8-5-12-4-26-11-50-26-66z',
  machinery:
    'M42 190a8 8 0 1 0 16 0 8 8 0 1 0-16 0M39 226l37-4M55 250a6 6 0 1 0 12 0 6 6 0 1 0-12 0M58 260l4 76M68 260v76M50 290h28M54 318h22M57 350h17M56 384h17',
};

const HIND_LEG: Shape = {
  outline:
    'M60 226c-20 2-37 18-44 40-5 16-3 32 5 44 5 8 8 16 7 26l-3 8 4 4c0 8-1 16-3 23-7 3-13 10-14 18l3 7 3-4 4 6 4-6 5 6 3-6 5 3 3-8c1-6 0-11-1-15 1-10 3-21 7-30 8-8 14-20 18-34z',
  muscles:
    'M40 248c-12 14-15 34-9 52M45 286c-1 16-4 32-9 46M35 346l-2 24M19 383l-1 9M27 382l-1 10M35 382l-1 10',
  stump: 'M60 226c-20 2-37 18-44 40l-2 12 9-4 6 7 8-6 8 6 18-5z',
  machinery:
    'M24 272a7 7 0 1 0 14 0 7 7 0 1 0-14 0M18 300l32 2M31 304l4 32M42 304l-2 32M29 348h17M27 370h15',
};

/** From the back to the front, since the parts overlap. */
export const BEAST: Figure = {
  rightLeg: { shape: HIND_LEG, halves: [undefined], at: [24, 292] },
  leftLeg: { shape: HIND_LEG, halves: [MIRROR], at: [176, 292] },
  groin: { shape: BELLY, halves: BOTH, at: [100, 318] },
  torso: { shape: BODY, halves: BOTH, at: [100, 196] },
  rightArm: { shape: FORELEG, halves: [undefined], at: [56, 240] },
  leftArm: { shape: FORELEG, halves: [MIRROR], at: [144, 240] },
  head: { shape: HEAD, halves: BOTH, at: [100, 58] },
};
