/** A hit, in the order of the rules. */
import type { Verdict } from '../../../engine/action';
import { d10, d100 } from '../../../engine/dice';
import { choice, flag, group, integer, type ValueOf } from '../../../engine/fields';
import { tens, totalOf, unlessZero } from '../../../engine/numbers';
import { roll as rollDie, type Procedure } from '../../../engine/questions';
import { DEAD } from '../../../engine/verdicts';
import { counted, spellOut } from '../../../engine/words';
import { DAMAGE_PER_YARD, weaponEffects } from '../data/gear';
import {
  LOCATION_NAMES,
  locationName,
  isDouble,
  locationAt,
  locationInWords,
  swapDigits,
  twoDigits,
  type Location,
} from '../data/terms';
import { defineAction, type Play, type Sheet } from '../sheet';
import { armourAt, loseArmourPoint } from './armour';
import { isUnconscious, toughnessBonus, woundsLeft } from './character';
import { DEFLECTED, sufferCriticals, type Suffered } from './criticals';
import { overflow, woundsLostTo } from './damage';
import { checkBleedingOut, fallProne } from './wounds';

/** 99 and 00 always fail, and so are never Critical Hits. */
const HIGHEST_CRITICAL_HIT = 90;

const hidden = true;

export const hitInput = group('Hit', {
  damage: integer('Damage', { required: true }),
  roll: integer('Attack roll', {
    rolled: true,
    max: 100,
    percentile: true,
    hint: 'It gives the location. A double is critical, and rolls its own.',
  }),
  location: choice('Location', { rolled: 'By the roll', ...LOCATION_NAMES }, { rare: true }),
  shield: flag('Shield', { hint: 'They used their shield against this hit.' }),
  pulled: flag('Pulled', { hint: 'The attacker pulled the blow, so a double is not critical.' }),
  direct: flag('Direct', { hint: 'Toughness and armour take nothing off.' }),
  levels: integer('SL', {
    rolled: true,
    max: 99,
    rare: true,
    hint: 'The SL by which the attack won, if it is not in the damage already.',
  }),
  ...weaponEffects,
  // Only a weapon names a set. Otherwise it is asked for when a table is needed.
  tableSet: { ...weaponEffects.tableSet, hidden },
  talent: integer('Talent', { hidden }),
  /** For an attacker who is larger by two steps or more. */
  times: integer('Times', { min: 1, max: 6, hidden }),
  /** A roll that failed can still win an opposed test, but is no Critical. */
  failed: flag('The roll failed', { hidden }),
  /** From the loser of an opposed test, or from a defender. */
  onlyCritical: flag('No damage but the Critical', { hidden }),
  /** These two stand in for a roll that is not told: its Critical's value, and its die for Damaging. */
  critical: integer('Critical', { max: 9, hidden }),
  leastLevels: integer('SL at least', { max: 10, hidden }),
});
type Attack = ValueOf<typeof hitInput>;

export const hit = defineAction({
  label: 'Take a hit',
  time: 'fight',
  input: hitInput,
  title(input, sheet) {
    if (input.yards > 0) return `A fall of ${counted(input.yards, 'yard')}`;
    const location = knownLocation(input);
    return location ? `Hit to the ${locationInWords(location, sheet)}` : 'Critical Hit';
  },
  adjust: (input, _, changed) =>
    changed === 'yards' && input.yards > 0
      ? { ...input, damage: DAMAGE_PER_YARD * input.yards }
      : input,
  likeness: ['damage', 'roll', 'location'],
  *procedure(play, input) {
    const location = yield* locate(play, input);
    const before = woundsLeft(play.sheet);
    if (input.onlyCritical) {
      const values = criticalHit(play, input);
      return conclude(play, yield* sufferCriticals(play, location, values, input.tableSet), before);
    }
    const damage = yield* damageOf(play, input);
    play.tell(damage, 'damage');
    const type = input.yards > 0 ? 'fall' : undefined;
    const loss = woundsLostTo(play, { ...input, damage, location, type });
    const values = [...criticalHit(play, input), ...overflow(play, loss)];
    if (type === 'fall' && loss > toughnessBonus(play.sheet)) fallProne(play);
    const suffered = yield* sufferCriticals(play, location, values, input.tableSet);
    if (input.hack) hack(play, location);
    return conclude(play, suffered, before);
  },
});

/** A Critical Hit's is not known until it is rolled. */
export function knownLocation(input: Attack): Location | undefined {
  if (input.location !== 'rolled') return input.location;
  if (criticalOf(input) > 0) return undefined;
  return input.roll === 0 ? 'body' : locationAt(swapDigits(input.roll));
}

function* locate(play: Play, input: Attack): Procedure<Location> {
  const known = knownLocation(input);
  if (known) {
    const swapped = `${twoDigits(input.roll)} swapped is ${twoDigits(swapDigits(input.roll))}`;
    const isRead = input.location === 'rolled' && input.roll > 0;
    if (isRead) play.note(`Attack roll ${swapped}`, locationName(known, play.sheet));
    return known;
  }
  const label = 'Location of the Critical Hit';
  const rolled = yield* rollDie({ name: 'location', label, dice: d100, grade: locationAt });
  play.note(`${label}: rolled ${twoDigits(rolled)}`, locationName(locationAt(rolled), play.sheet));
  return locationAt(rolled);
}

function* damageOf(play: Play, input: Attack): Procedure<number> {
  const { damage, levels, times, undamaging } = input;
  const [damaging, impact] = [input.damaging && !undamaging, input.impact && !undamaging];
  const units = damaging || impact ? yield* unitsDigit(input) : 0;
  const least = damaging ? units : input.leastLevels;
  const landing =
    input.yards > 0
      ? yield* rollDie({
          name: 'fall',
          label: 'Falling damage',
          detail: `${damage} is added`,
          dice: d10,
        })
      : 0;
  const terms = [
    { label: 'Damage', value: damage },
    ...unlessZero('talent', input.talent),
    ...unlessZero('the fall’s d10', landing),
    ...(least > levels ? unlessZero('Damaging', least) : unlessZero('SL', levels)),
    ...unlessZero('Impact', impact ? units : 0),
  ];
  if (terms.length > 1) {
    play.note(spellOut(terms), totalOf(terms));
    play.stakes(spellOut(terms));
  }
  if (times > 1) play.note(`A crushing blow: ${totalOf(terms)} × ${times}`, totalOf(terms) * times);
  return totalOf(terms) * times;
}

/** 0 counts as 10. */
export function unitsOf(roll: number): number {
  return roll % 10 || 10;
}

/** Without an attack roll, the digit is rolled by itself. */
function* unitsDigit({ roll }: Attack): Procedure<number> {
  if (roll > 0) return unitsOf(roll);
  const label = 'Units digit of the attack roll';
  return yield* rollDie({ name: 'units', label, dice: d10, aboutAttack: true });
}

/** A double, or with Impale a multiple of 10. */
function isCriticalRoll({ roll, impale, failed }: Attack): boolean {
  const isSuccess = !failed && roll > 0 && roll <= HIGHEST_CRITICAL_HIT;
  return isSuccess && (isDouble(roll) || (impale && roll % 10 === 0));
}

/** The value of the Critical Wound that the attack roll gives, or 0. */
export function criticalOf(input: Attack): number {
  if (input.pulled) return 0;
  return isCriticalRoll(input) ? tens(input.roll) : input.critical;
}

/** Step 1. */
function criticalHit(play: Play, input: Attack): number[] {
  const { roll } = input;
  const value = criticalOf(input);
  if (value === 0 && !isCriticalRoll(input)) return [];
  const why =
    roll === 0 ? 'A Critical Hit' : isDouble(roll) ? `${roll} is a double` : `${roll} Impales`;
  play.note(why, value > 0 ? `Critical +${value}` : 'Pulled, so ignored');
  play.stakes(value === 0 ? `${why}, but pulled` : roll > 0 ? `${roll} is a Critical Hit` : why);
  return value > 0 ? [value] : [];
}

function hack(play: Play, location: Location): void {
  const armour = armourAt(play.sheet, location);
  if (armour === 0) return;
  loseArmourPoint(play.sheet, location);
  play.gain(`Hack: ${locationInWords(location, play.sheet)} armour ${armour} → ${armour - 1}`, 2);
}

function conclude(play: Play, suffered: Suffered, woundsBefore: number): Verdict {
  const { sheet } = play;
  checkBleedingOut(play);
  const isHurt = woundsLeft(sheet) < woundsBefore;
  if (isHurt) play.gain(`Wounds ${woundsBefore} → ${woundsLeft(sheet)}`);
  return verdictOn(sheet, suffered, isHurt);
}

function verdictOn(sheet: Sheet, { values, story, deflected }: Suffered, isHurt: boolean): Verdict {
  if (sheet.dead) return { ...DEAD, story };
  if (values.length > 0) {
    if (sheet.suddenDeath) return { id: 'knockedOut', label: 'Knocked out', severity: 5 };
    const severity = isUnconscious(sheet) ? 5 : 4;
    if (values.length === 1)
      return { id: `critical ${values[0]}`, label: `Critical +${values[0]}`, severity, story };
    return {
      id: `criticals ${values.length}`,
      label: `${values.length} Critical Wounds`,
      severity,
      story,
    };
  }
  if (deflected) return DEFLECTED;
  if (!isHurt) return { id: 'noHarm', label: 'No harm', severity: 0 };
  return woundsLeft(sheet) > 0
    ? { id: 'wounded', label: 'Wounded', severity: 1 }
    : { id: 'downTo0Wounds', label: 'Down to 0 Wounds', severity: 3 };
}
