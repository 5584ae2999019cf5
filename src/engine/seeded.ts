import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Die } from './dice';

/** Dice for forecasts: the same seed gives the same throws, so a figure never flickers. */
export function seededDie(seed: number): Die {
  const generator = xoroshiro128plus(seed);
  // The first throws of nearby seeds are alike until the generator has jumped.
  generator.jump();
  return (sides) => uniformInt(generator, 1, sides);
}
