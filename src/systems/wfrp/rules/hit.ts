/** A hit, in the order of the rules. */
import type { Verdict } from '../../../engine/action';
import { choice, flag, group, integer, type ValueOf } from '../../../engine/fields';
import { tens } from '../../../engine/numbers';
import { counted } from '../../../engine/words';
import {
  LOCATION_NAMES,
  isDouble,
  locationAt,
  locationInWords,
  swapDigits,
  twoDigits,
  type Location,
} from '../data/terms';
import { defineAction, type Play, type Sheet } from '../sheet';
import { armourAt, isUnconscious, toughnessBonus, woundsLeft } from './character';
import { sufferCriticals, type Suffered } from './criticals';
import { checkBleedingOut, deathOf, loseWounds } from './wounds';

const HIGHEST_CRITICAL_HIT = 88;

const attack = group('Hit', {
  damage: integer('Damage', { required: true }),
  roll: integer('Attack roll', {
    max: 100,
    percentile: true,
    hint: 'It gives the location, and a double is critical.',
  }),
  location: choice('Location', { rolled: 'By the roll', ...LOCATION_NAMES }, { rare: true }),
  pulled: flag('Pulled', { hint: 'The attacker pulled the blow, so a double is not critical.' }),
  direct: flag('Direct', { hint: 'Toughness and armour take nothing off.' }),
});
type Attack = ValueOf<typeof attack>;

export const hit = defineAction({
  label: 'Take a hit',
  time: 'fight',
  input: attack,
  title: (input) => `Hit to the ${locationInWords(locate(input))}`,
  likeness: ['damage', 'roll', 'location'],
  *procedure(play, input) {
    const { sheet } = play;
    const location = locate(input);
    if (input.location === 'rolled' && input.roll > 0) {
      const swapped = `${twoDigits(input.roll)} swapped is ${twoDigits(swapDigits(input.roll))}`;
      play.note(`Attack roll ${swapped}`, LOCATION_NAMES[location]);
    }

    const before = woundsLeft(sheet);
    const loss = input.direct ? input.damage : afterToughness(play, input.damage, location);
    if (input.direct) play.stakes(`${counted(loss, 'Wound')}, unreduced`);
    const values = [...criticalHit(play, input), ...overflow(play, loss)];
    const suffered = yield* sufferCriticals(play, location, values);
    checkBleedingOut(play);

    if (woundsLeft(sheet) < before) play.gain(`Wounds ${before} → ${woundsLeft(sheet)}`);
    return verdictOn(sheet, suffered, loss);
  },
});

function locate({ location, roll }: Attack): Location {
  if (location !== 'rolled') return location;
  return roll > 0 ? locationAt(swapDigits(roll)) : 'body';
}

/** Step 1: the value of the Critical Wound that a double gives. */
function criticalHit(play: Play, { roll, pulled }: Attack): number[] {
  if (roll === 0 || roll > HIGHEST_CRITICAL_HIT || !isDouble(roll)) return [];
  play.note(`${roll} is a double`, pulled ? 'Pulled, so ignored' : `Critical +${tens(roll)}`);
  play.stakes(pulled ? `${roll} is a double, but pulled` : `${roll} is a Critical Hit`);
  return pulled ? [] : [tens(roll)];
}

/** Step 2: the Wounds lost. */
export function afterToughness(play: Play, damage: number, location: Location): number {
  const [bonus, armour] = [toughnessBonus(play.sheet), armourAt(play.sheet, location)];
  const loss = Math.max(1, damage - bonus - armour);
  const least = loss > damage - bonus - armour ? ', at least 1' : '';
  const sum = `${damage} − TB ${bonus}${armour > 0 ? ` − armour ${armour}` : ''}${least}`;
  play.note(`Damage ${sum}`, loss);
  play.stakes(`${sum} = ${counted(loss, 'Wound')}`);
  return loss;
}

/** Step 3: the value of the Critical Wound that running out of Wounds gives. */
export function overflow(play: Play, loss: number): number[] {
  const left = woundsLeft(play.sheet);
  const beyond = loseWounds(play, loss);
  if (beyond === 0) return [];
  play.note(`${loss} lost with ${left} left`, `Critical +${beyond}`);
  play.stakes(`${beyond} past the last Wound`);
  return [beyond];
}

function verdictOn(sheet: Sheet, { values, story, deflected }: Suffered, loss: number): Verdict {
  if (sheet.dead) return { ...deathOf(sheet), story };
  if (values.length > 0) {
    if (sheet.suddenDeath) return { label: 'Knocked out', severity: 5 };
    const label = `Critical ${values.map((value) => `+${value}`).join(' and ')}`;
    return { label, severity: isUnconscious(sheet) ? 5 : 4, story };
  }
  if (deflected) return { label: 'Deflected', severity: 2 };
  if (loss === 0) return { label: 'No harm', severity: 0 };
  const left = woundsLeft(sheet);
  return left > 0
    ? { label: `${counted(left, 'Wound')} left`, severity: 1 }
    : { label: 'Down to 0 Wounds', severity: 3 };
}
