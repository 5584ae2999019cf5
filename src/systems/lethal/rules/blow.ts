/** What the attacker brings to a hit, and steps 1 to 4: how much of it gets through. */
import { readFormula } from '../../../engine/amount';
import { d10 } from '../../../engine/dice';
import { choice, flag, group, integer, optional, type ValueOf } from '../../../engine/fields';
import { clamp, range, totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { choose, roll, type Procedure } from '../../../engine/questions';
import { activeTraits, damageModifiers, nameOf } from '../../../engine/traits';
import { plain } from '../../../engine/words';
import { coverAt } from '../attacks/cover';
import { LETHAL, LOCATION_NAMES, TYPE_NAMES } from '../data/terms';
import { damageFields, qualityFields } from '../gear';
import type { Play, Sheet } from '../sheet';
import { armourAt, armourTerms } from './armour';
import { toughnessBonus } from './character';
import { rollDamageDice } from './damage-dice';

export const RAZOR_SHARP_DEGREES = 3;

export const blowInput = group('Hit', {
  location: choice('Location', LOCATION_NAMES, { initial: 'torso' }),
  ...damageFields,
  shield: flag('Shield'),
  cover: integer('Cover', { max: 99, hint: 'For this hit alone, in place of any on the sheet.' }),
  fury: integer('Fury', {
    rolled: true,
    max: 20,
    hint: 'For a natural 10 on a damage die: the Degrees of Success of the attack.',
  }),
  ...qualityFields,
  mayIgnite: flag('Agility or Burning', { rare: true, hint: 'As from a Flame weapon.' }),
  pastCover: flag('Past their cover', {
    rare: true,
    hint: 'The cover on the sheet does not count.',
  }),
  /** The field has been rolled for the whole attack. */
  pastField: flag('Past their field', { hidden: true }),
  /** From the attack roll, where the app made or was told it. Otherwise it is asked when needed. */
  degrees: optional(integer('Degrees of Success', { max: 99 }), { hidden: true }),
});

export type Blow = ValueOf<typeof blowInput>;

export function adjustBlow(blow: Blow, _: Sheet, changed?: string): Blow {
  return changed === 'flame' ? { ...blow, ignites: blow.flame } : blow;
}

/** A shield is in the way of a blast, and of a hit on the arm that holds it. */
export function suggestShield({ type, location }: Blow, sheet: Sheet): Partial<Blow> {
  return { shield: sheet.shield > 0 && (type === 'X' || location === sheet.shieldArm) };
}

export function whyIgnored(sheet: Sheet, blow: Blow): string | undefined {
  if (sheet.outOfFight) return 'Out of this fight, and not a target';
  if (!sheet.daemonic) return undefined;
  if (blow.type === 'W') return 'A daemon ignores Warp hits';
  if (sheet.khorne && blow.flame && !blow.blessed) return 'Khorne’s daemons ignore unblessed Flame';
  return undefined;
}

/** The points of the sheet's own cover that are in this hit's way. */
export function coverMet(sheet: Sheet, blow: Blow): number {
  return blow.cover > 0 || blow.pastCover || blow.ignoresArmour ? 0 : coverAt(sheet, blow.location);
}

export interface GradedBlow extends Blow {
  /** The Toughness Bonus that it is measured in. */
  bonus: number;
  /** The DV that met it. */
  defence: number;
  /** Damage and Fury, before anything is taken off. */
  force: number;
  net: number;
  /** The d10 of a Corrosive hit, which the armour loses afterwards. */
  corrosion: number;
  category: number;
}

export function* gradeBlow(play: Play, blow: Blow): Procedure<GradedBlow> {
  const { sheet } = play;
  const bonus = toughnessAgainst(play, blow);
  const degrees = attackDegrees(blow);

  const layers = yield* defenceLayers(play, blow, degrees);
  const defence = Math.max(0, totalOf(layers));
  const fall = unlessZero('metres fallen', blow.metres);
  const reductions = [
    ...unlessZero(layers.length > 1 ? 'DV' : 'armour', -defence),
    ...unlessZero('daemon’s TB', sheet.daemonic && !blow.blessed && !blow.flame ? -bonus : 0),
    ...damageModifiers(sheet, blow),
  ];
  const netOf = (damage: number): number => Math.max(0, damage + totalOf([...fall, ...reductions]));
  // Corrosive can add to the net damage, so every total then leads somewhere else.
  const gradeOf = (damage: number): string =>
    `${blow.corrosive ? netOf(damage) : categoryOf(netOf(damage), bonus)}`;

  const { damage, fury } = yield* rollDamage(play, blow, degrees, gradeOf);
  if (layers.length > 1 || (defence > 0 && sheet.pieces.length > 0))
    play.note(asSum(layers), `DV ${defence}`);
  const terms = [
    { label: 'Damage', value: damage },
    ...fall,
    ...unlessZero('Fury', fury),
    ...reductions,
  ];
  const through = netOf(damage + fury);
  play.note(terms.length > 1 ? asSum(terms) : 'Damage', through);
  play.stakes(terms.length > 1 ? `${asSum(terms)} = ${through}` : `Damage ${through}, no armour`);

  const force = damage + blow.metres + fury;
  play.tell(force, TYPE_NAMES[blow.type]);
  const { net, corrosion } = yield* addCorrosion(play, blow, through, bonus);
  return { ...blow, bonus, defence, force, net, corrosion, category: categoryOf(net, bonus) };
}

/** Whatever a Corrosive d10 exceeds the location's armour by is added to the net damage. */
function* addCorrosion(
  play: Play,
  blow: Blow,
  net: number,
  bonus: number,
): Procedure<Pick<GradedBlow, 'net' | 'corrosion'>> {
  if (!blow.corrosive) return { net, corrosion: 0 };
  const armour = armourAt(play.sheet, blow.location, blow.type);
  const netWith = (rolled: number): number => net + Math.max(0, rolled - armour);
  const detail = `Anything over armour ${armour} is damage`;
  const corrosion = yield* roll({
    name: 'corrosive',
    label: 'Corrosive',
    detail,
    dice: d10,
    grade: (rolled) => categoryOf(netWith(rolled), bonus),
  });
  const surplus = netWith(corrosion) - net;
  if (surplus === 0) play.note('Corrosive: rolled', corrosion);
  else play.note(`${net} + Corrosive ${corrosion} − armour ${armour}`, net + surplus);
  return { net: net + surplus, corrosion };
}

/** Felling takes from extra Toughness Bonus, and a bionic limb adds to it. */
function toughnessAgainst(play: Play, blow: Blow): number {
  const { sheet, options } = play;
  const changes = [
    ...unlessZero('Felling', -Math.min(blow.felling, sheet.extraTB)),
    ...activeTraits(sheet)
      .filter(({ location }) => location === 'any' || location === blow.location)
      .flatMap((trait) => unlessZero(nameOf(trait), trait.extraTB)),
  ];
  const bonus = toughnessBonus(sheet, options, totalOf(changes));
  if (changes.length > 0) {
    const usual = { label: 'TB', value: toughnessBonus(sheet, options) };
    play.note(asSum([usual, ...changes]), `TB ${bonus}`);
  }
  return bonus;
}

type Degrees = (label: string, why: string) => Procedure<number>;

/** Gives the attack's Degrees of Success, asking at most once and only if they are not known. */
function attackDegrees(blow: Blow): Degrees {
  let known = blow.fury > 0 ? blow.fury : blow.degrees;
  return function* (label, why) {
    known ??= Number(
      yield* choose({
        name: 'fury',
        label,
        aboutAttack: true,
        detail: `${why} How many Degrees of Success did the attack have?`,
        assumption: 'the attack had 1 Degree of Success',
        options: range(1, 12).map((value) => ({ value: `${value}`, label: `${value}` })),
      }),
    );
    return known;
  };
}

/** Step 2. */
function* defenceLayers(play: Play, blow: Blow, degrees: Degrees): Procedure<Modifier[]> {
  const { sheet } = play;
  if (blow.ignoresArmour) {
    play.note('Ignores armour, shield and cover');
    return [];
  }
  const layers = [
    ...armourTerms(sheet, blow.location, blow.type),
    ...unlessZero('shield', blow.shield ? sheet.shield : 0),
    ...unlessZero('cover', blow.cover || coverMet(sheet, blow)),
  ];
  const isSharp =
    blow.razorSharp &&
    blow.pen > 0 &&
    totalOf(layers) > blow.pen &&
    (yield* degrees('Razor Sharp', 'Pen doubles at 3 or more.')) >= RAZOR_SHARP_DEGREES;
  return [
    ...layers,
    ...unlessZero('Pen', -blow.pen),
    ...unlessZero('Razor Sharp', isSharp ? -blow.pen : 0),
  ];
}

/** How many whole multiples of TB the damage exceeds. */
function categoryOf(net: number, bonus: number): number {
  return clamp(Math.ceil(net / bonus) - 1, 0, LETHAL);
}

function* rollDamage(
  play: Play,
  blow: Blow,
  degrees: Degrees,
  gradeOf: (damage: number) => string,
): Procedure<{ damage: number; fury: number }> {
  const formula = typeof blow.damage === 'string' ? readFormula(blow.damage) : undefined;
  if (!formula) return { damage: Number(blow.damage) || 0, fury: blow.fury };

  const { total, isFury } = yield* rollDamageDice(play, formula, blow, { gradeOf });
  // Fury adds an attack's Degrees of Success, and a fall has no attack.
  if (!isFury || blow.metres > 0) return { damage: total, fury: 0 };
  play.gain('Righteous Fury', 4);
  const why = blow.vengeful > 0 ? `A natural ${blow.vengeful} or more.` : 'A natural 10.';
  if (blow.vengeful > 0) play.note(`Vengeful ${blow.vengeful}`, 'Fury');
  return { damage: total, fury: yield* degrees('Righteous Fury', why) };
}

/** "Damage 13 − armour 5". */
function asSum(terms: Modifier[]): string {
  return terms
    .map(({ label, value }, index) =>
      index === 0
        ? `${label} ${plain(value)}`
        : `${value < 0 ? '−' : '+'} ${label} ${Math.abs(value)}`,
    )
    .join(' ');
}
