/** What the attacker brings to a hit, and steps 1 to 4: how much of it gets through. */
import { rollAmount } from '../../../engine/amount';
import { amount, choice, flag, group, integer, type ValueOf } from '../../../engine/fields';
import { clamp, range, totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { choose, type Procedure } from '../../../engine/questions';
import { plain, signed } from '../../../engine/words';
import { LETHAL, LOCATION_NAMES, TYPE_NAMES } from '../data/terms';
import type { Play, Sheet } from '../sheet';
import { armourAt, toughnessBonus } from './character';

export const blowInput = group('Hit', {
  location: choice('Location', LOCATION_NAMES, { initial: 'torso' }),
  damage: amount('Damage', { sides: [10, 5] }),
  type: choice('Damage type', TYPE_NAMES, { initial: 'I', remember: true }),
  pen: integer('Pen', { max: 99, remember: true }),
  shield: flag('Shield'),
  cover: integer('Cover', { max: 99 }),
  fury: integer('Fury', {
    max: 20,
    hint: 'For a natural 10 on a damage die: the Degrees of Success of the attack.',
  }),
  flame: flag('Flame', { rare: true }),
  ignites: flag('Ignites', { rare: true }),
  blessed: flag('Blessed', { rare: true }),
});

export type Blow = ValueOf<typeof blowInput>;

export function adjustBlow(blow: Blow, sheet: Sheet, changed?: string): Blow {
  if (changed === 'flame') return { ...blow, ignites: blow.flame };
  if (changed !== undefined && changed !== 'type' && changed !== 'location') return blow;
  const isInTheWay = blow.type === 'X' || blow.location === sheet.shieldArm;
  return { ...blow, shield: sheet.shield > 0 && isInTheWay };
}

export function whyIgnored(sheet: Sheet, blow: Blow): string | undefined {
  if (!sheet.daemonic) return undefined;
  if (blow.type === 'W') return 'A daemon ignores Warp hits';
  if (sheet.khorne && blow.flame && !blow.blessed) return 'Khorne’s daemons ignore unblessed Flame';
  return undefined;
}

export interface GradedBlow extends Blow {
  /** The DV that met it. */
  defence: number;
  net: number;
  category: number;
}

export function* gradeBlow(play: Play, blow: Blow): Procedure<GradedBlow> {
  const { sheet, options } = play;
  const bonus = toughnessBonus(sheet, options);
  const { damage, fury } = yield* rollDamage(play, blow);

  const layers = [
    { label: 'Armour', value: armourAt(sheet, blow.location, blow.type) },
    ...unlessZero('shield', blow.shield ? sheet.shield : 0),
    ...unlessZero('cover', blow.cover),
    ...unlessZero('Pen', -blow.pen),
  ];
  const defence = Math.max(0, totalOf(layers));
  if (layers.length > 1) play.note(asSum(layers), `DV ${defence}`);

  const terms = [
    { label: 'Damage', value: damage },
    ...unlessZero('Fury', fury),
    ...unlessZero(layers.length > 1 ? 'DV' : 'armour', -defence),
    ...unlessZero('daemon’s TB', sheet.daemonic && !blow.blessed && !blow.flame ? -bonus : 0),
  ];
  const net = Math.max(0, totalOf(terms));
  play.note(asSum(terms), net);
  play.stakes(terms.length > 1 ? `${asSum(terms)} = ${net}` : `Damage ${net}, no armour`);

  return { ...blow, defence, net, category: categoryOf(net, bonus) };
}

/** How many whole multiples of TB the damage exceeds. */
function categoryOf(net: number, bonus: number): number {
  return clamp(Math.ceil(net / bonus) - 1, 0, LETHAL);
}

function* rollDamage(play: Play, blow: Blow): Procedure<{ damage: number; fury: number }> {
  const { total, thrown } = yield* rollAmount('damage', 'Damage', blow.damage);
  if (!thrown) return { damage: total, fury: blow.fury };

  const bonus = thrown.bonus === 0 ? '' : `, ${signed(thrown.bonus)}`;
  play.note(`${thrown.count}d${thrown.sides}: rolled ${thrown.faces.join(', ')}${bonus}`, total);
  if (thrown.sides !== 10 || !thrown.faces.includes(10)) return { damage: total, fury: 0 };

  play.gain('Righteous Fury', 4);
  if (blow.fury > 0) return { damage: total, fury: blow.fury };
  const degrees = yield* choose({
    name: 'fury',
    label: 'Righteous Fury',
    aboutAttack: true,
    detail: 'A natural 10. How many Degrees of Success did the attack have?',
    options: range(1, 12).map((value) => ({ value: `${value}`, label: `${value}` })),
  });
  return { damage: total, fury: Number(degrees) };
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
