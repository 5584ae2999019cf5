import { d5 } from '../../../engine/dice';
import { aside, roll, type Procedure } from '../../../engine/questions';
import type { Play } from '../sheet';

/** A d5 + 1 that cannot change the verdict: rounds Burning or unconscious, and metres run. */
export function* rollD5PlusOne(play: Play, name: string, label: string): Procedure<number> {
  const rolled = yield* roll({ name, label, detail: '1 is added', dice: d5, grade: aside });
  play.note(`${label}: rolled ${rolled}, + 1`, rolled + 1);
  return rolled + 1;
}
