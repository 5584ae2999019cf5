/** Fear is an extended Cool test: the SL of each try add up, until they reach its rating. */
import { coerce } from '../../../engine/coerce';
import type { Modifier } from '../../../engine/numbers';
import type { Procedure } from '../../../engine/questions';
import { traits } from '../data/gear';
import type { Play, Trait } from '../sheet';
import { isAwake } from './character';
import { coolTest } from './modifiers';
import { ownTest, type Attempt } from './tests';

const AFRAID = {
  name: 'Afraid',
  lasts: 'fight',
  reminder:
    '−1 SL on tests to affect what they fear. Cool to go nearer, or gain Broken if it comes nearer',
  remindOn: 'turn',
};

/** A total that falls below 0 starts again from there. */
function* tryAgainst(
  play: Play,
  afraid: Trait,
  die: string,
  modifiers: Modifier[],
): Procedure<boolean> {
  const { fear, courage } = afraid;
  const totalWith = ({ levels }: Attempt): number => Math.max(0, courage + levels);
  const attempt = yield* ownTest(play, {
    die,
    label: `Cool against Fear ${fear}`,
    modifiers,
    matters: (tried) => totalWith(tried) >= fear,
    mostLevels: fear - courage,
  });
  afraid.courage = Math.min(fear, totalWith(attempt));
  const isOvercome = afraid.courage === fear;
  if (isOvercome) play.gain(`Overcomes Fear ${fear}`, 0);
  else play.gain(`${afraid.name} · ${afraid.courage} of ${fear} SL`, 3);
  return isOvercome;
}

/** The first try, on meeting its source. Gives whether that was enough. */
export function* faceFear(play: Play, fear: number, modifiers: Modifier[]): Procedure<boolean> {
  const afraid = coerce(traits.item, { ...AFRAID, id: play.newId(), fear }) as Trait;
  const isOvercome = yield* tryAgainst(play, afraid, 'test', modifiers);
  if (!isOvercome) play.sheet.traits.push(afraid);
  return isOvercome;
}

/** One more try at each Fear, as a round ends. */
export function* masterFear(play: Play): Procedure {
  const { sheet } = play;
  if (!isAwake(sheet)) return;
  for (const afraid of sheet.traits.filter(({ fear }) => fear > 0)) {
    if (yield* tryAgainst(play, afraid, 'fear', coolTest(sheet)))
      sheet.traits = sheet.traits.filter((other) => other !== afraid);
  }
}
