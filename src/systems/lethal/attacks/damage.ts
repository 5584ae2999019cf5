/** Steps 4 and 5 of the attacker's half: where each hit lands, and how hard. */
import { formulaInWords, readFormula } from '../../../engine/amount';
import { d10 } from '../../../engine/dice';
import type { Data } from '../../../engine/fields';
import { range, tens, totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { roll, type Procedure } from '../../../engine/questions';
import { spellOut } from '../../../engine/words';
import { LOCATION_NAMES, TYPE_NAMES, locate, type Location } from '../data/terms';
import type { Weapon } from '../gear';
import { rollDamageDice, type RolledDamage } from '../rules/damage-dice';
import { weaponDamage } from '../rules/weapon-damage';
import type { Play } from '../sheet';

/** What the attack roll hands on to its hits. */
export interface Scored {
  weapon: Weapon;
  hits: number;
  degrees: number;
  /** Of the first hit, where the roll gave it. */
  first?: Location;
  /** Of every hit, where that is settled beforehand. */
  location?: Location;
  /** Each hit strikes this many targets. */
  caught: number;
  /** More d10s for the first hit. */
  accurateDice: number;
  /** More damage for each hit. */
  bonuses: Modifier[];
}

/** The digits of the roll, reversed, with their tens rounded up, are the location die. */
export function locationOfRoll(rolled: number): Location {
  const reversed = (rolled % 10) * 10 + (tens(rolled) % 10) || 100;
  return locate(Math.ceil(reversed / 10));
}

/** Gives the inputs that the dice settle, hit by hit, and every face that the damage dice showed. */
export function* rollHits(
  play: Play,
  scored: Scored,
): Procedure<{ hits: Data[]; faces: number[] }> {
  const { weapon, degrees, caught } = scored;
  const hits: Data[] = [];
  const faces: number[] = [];
  let rolled: RolledDamage | undefined;

  for (const number of range(1, scored.hits * caught)) {
    const location =
      scored.location ?? ((number === 1 && scored.first) || (yield* rollLocation(play, number)));
    // All who are caught in one blast take the same damage.
    if (!rolled || !weapon.blast || (number - 1) % caught === 0) {
      const soFar = JSON.stringify([degrees, scored.hits, hits, location]);
      rolled = yield* rollDamage(play, scored, { number, location, soFar });
      faces.push(...rolled.faces);
    }
    const fury = rolled.isFury ? degrees : 0;
    const told = `${rolled.total} ${TYPE_NAMES[weapon.type]}${fury > 0 ? ` + Fury ${fury}` : ''}`;
    play.note(LOCATION_NAMES[location], told);
    hits.push({ location, damage: rolled.total, fury, ...(weapon.razorSharp && { degrees }) });
  }
  if (hits.some(({ fury }) => fury !== 0)) play.gain('Righteous Fury', 4);
  return { hits, faces };
}

/** Each hit's dice have names of their own, so that a reroll which adds a hit moves none of them. */
function dieName(name: string, number: number): string {
  return number === 1 ? name : `${name} ${number}`;
}

function* rollLocation(play: Play, number: number): Procedure<Location> {
  const label = `Hit ${number}: location`;
  const name = dieName('location', number);
  const means = (total: number): string => LOCATION_NAMES[locate(total)];
  const rolled = yield* roll({ name, label, dice: d10, means, grade: locate, isOfHit: true });
  play.note(`${label}: rolled ${rolled}`);
  return locate(rolled);
}

interface Placed {
  number: number;
  location: Location;
  soFar: string;
}

function* rollDamage(
  play: Play,
  scored: Scored,
  { number, location, soFar }: Placed,
): Procedure<RolledDamage> {
  const { weapon, degrees } = scored;
  const amount = weaponDamage(weapon, play.sheet);
  const formula = typeof amount === 'string' ? readFormula(amount) : undefined;
  const throwing = {
    name: dieName('damage', number),
    label: `${LOCATION_NAMES[location]}: ${formulaInWords(amount)}`,
    least: number === 1 ? degrees : 0,
    soFar,
    isOfHit: true,
  };
  const rolled = formula
    ? yield* rollDamageDice(play, formula, weapon, throwing)
    : { total: Number(amount), isFury: false, faces: [] };

  const terms = [{ label: 'Damage', value: rolled.total }, ...scored.bonuses];
  for (const die of range(1, number === 1 ? scored.accurateDice : 0)) {
    const value = yield* roll({
      name: 'accurate',
      label: `Accurate, die ${die} of ${scored.accurateDice}`,
      dice: d10,
      isOfHit: true,
      soFar: `${soFar} ${totalOf(terms)} ${rolled.isFury}`,
    });
    terms.push(...unlessZero('Accurate', value));
  }
  const total = Math.max(0, totalOf(terms));
  if (terms.length > 1) play.note(spellOut(terms), total);
  return { ...rolled, total };
}
