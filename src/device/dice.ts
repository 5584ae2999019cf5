import type { Die } from '../engine/dice';

/** The app's own dice. With 32 bits to draw on, the remainder's bias is under 1 in 40 million. */
export const fairDie: Die = (sides) =>
  ((crypto.getRandomValues(new Uint32Array(1))[0] as number) % sides) + 1;
