/** Weapons, shields, and the traits that a creature attacks with. */
import { mapValues, type Data } from '../../../engine/fields';
import { clamp, tens } from '../../../engine/numbers';
import { withBonuses, type Sum } from '../../../engine/written-dice';
import { weaponDamageField } from '../../../systems/wfrp/data/gear';
import { QUALITY_NAMES } from '../../../systems/wfrp/data/terms';
import { at, itemsOf, nameOf, numberIn, rootOf, sumIn, textAt } from '../shared/document';
import type { Reader } from '../shared/reader';
import { damagePastDurable, isEquipped, isSwitchedOn, qualitiesOf } from './items';
import type { Score } from './skills';
import { isAttack, ratingOf } from './talents';

const RANGED_GROUPS =
  'blackpowder bow crossbow entangling engineering explosives sling throwing vehicle'.split(' ');
/** Read elsewhere, or about weight and looks. */
const ACCOUNTED_FOR =
  'tiring defensive shield durable fine lightweight practical ugly shoddy bulky'.split(' ');

interface Attack {
  item: Data;
  /** Without Strength Bonus. */
  damage: number;
  addsStrength: boolean;
  isMelee: boolean;
  /** By name, each with its rating or 0. */
  qualities: Map<string, number>;
}

export function readWeapons(reader: Reader, score: Score): Data[] {
  const ammunition = new Map(itemsOf(reader.actor, 'ammunition').map((item) => [item._id, item]));
  const traits = itemsOf(reader.actor, 'trait').filter(
    (item) => isAttack(item) && isSwitchedOn(item, reader.actor),
  );
  const attacks = [
    ...itemsOf(reader.actor, 'weapon').map((item) => {
      const loaded = textAt(rootOf(item), 'currentAmmo.value');
      return weaponAttack(item, ammunition.get(loaded), score, reader);
    }),
    ...traits.map((item) => traitAttack(item, score, reader)),
  ].filter((attack) => attack !== undefined);

  const extraStrength = reader.value('characteristics.s.bonusMod', 'Strength Bonus');
  const weapons = attacks.map(({ item, damage, addsStrength, isMelee, qualities }) => {
    // A melee weapon here always adds Strength Bonus, so one that should not has it taken off.
    const adjustment = addsStrength ? extraStrength : isMelee ? -tens(score('s')) : 0;
    if (damage + adjustment < 0)
      reader.assumed.push(`${nameOf(item)} has damage 0, not ${damage + adjustment}.`);
    return {
      name: nameOf(item),
      damage: clamp(damage + adjustment, 0, 999),
      melee: isMelee,
      drawn: addsStrength && !isMelee,
      ...mapValues(QUALITY_NAMES, (_, quality) => qualities.has(quality)),
      tiring: qualities.has('tiring'),
      // A shield is Defensive only while it is in hand, which its trait keeps track of.
      defensive: qualities.has('defensive') && !qualities.has('shield'),
      other: remindersOf(item, qualities, reader),
    };
  });
  reader.list('read', 'Weapons', weapons);
  return weapons;
}

/** The qualities that have no rule here: "Fast, Reload 2". */
function remindersOf(item: Data, qualities: Attack['qualities'], reader: Reader): string {
  const other = [...qualities]
    .filter(
      ([name]) => name && !Object.hasOwn(QUALITY_NAMES, name) && !ACCOUNTED_FOR.includes(name),
    )
    .map(
      ([name, rating]) =>
        `${name[0]?.toUpperCase()}${name.slice(1, 40)}${rating ? ` ${rating}` : ''}`,
    )
    .join(', ');
  if (other)
    reader.doubt(nameOf(item), `Each attack reminds you to apply this yourself: ${other}.`);
  return other;
}

function weaponAttack(
  item: Data,
  ammunition: Data | undefined,
  score: Score,
  reader: Reader,
): Attack | undefined {
  const root = rootOf(item);
  const formula = sumIn(at(root, 'damage.value'), weaponDamageField);
  if (!formula || formula.dice) {
    reader.doubt(nameOf(item), 'It is left out, since its damage is not a sum such as SB+4.');
    return undefined;
  }
  const shot = ammunition ?? {};
  const written = textAt(rootOf(shot), 'damage.value');
  const extra = sumIn(written, weaponDamageField);
  if (written && !extra) reader.skipped.push(`${nameOf(shot)}: its damage is not a number.`);
  noteDice(item, textAt(root, 'damage.dice') || textAt(rootOf(shot), 'damage.dice'), reader);

  const mode = textAt(root, 'modeOverride.value');
  const lost = damagePastDurable(item, numberIn(at(root, 'damageToItem.value')) ?? 0);
  return {
    item,
    damage: withoutStrength(formula, score) + (extra?.number ?? 0) - lost,
    addsStrength: 'S' in formula.bonuses,
    isMelee: mode
      ? mode === 'melee'
      : !RANGED_GROUPS.includes(textAt(root, 'weaponGroup.value').toLowerCase()),
    qualities: new Map([...qualitiesOf(item), ...qualitiesOf(shot)]),
  };
}

/** A second Strength Bonus, and any other, is counted in as it stands today. */
function withoutStrength({ bonuses, number }: Sum, score: Score): number {
  const others = { ...bonuses, S: Math.max(0, (bonuses.S ?? 0) - 1) };
  const bonusOf = (key: string): number => tens(score(key.toLowerCase()));
  return number + Number(withBonuses({ bonuses: others, number: 0 }, bonusOf));
}

function traitAttack(item: Data, score: Score, reader: Reader): Attack {
  const { rollable, specification } = rootOf(item);
  const bonusFrom = textAt(rollable, 'bonusCharacteristic');
  const rating = ratingOf(item);
  const written = rating === undefined ? textAt(specification, 'value') : `${rating}`;
  const formula = sumIn(written || 0, weaponDamageField);
  if (!formula || formula.dice) {
    reader.doubt(nameOf(item), `Its damage of “${written.slice(0, 20)}” is taken as 0.`);
  }
  const own = formula && !formula.dice ? formula : { bonuses: {}, number: 0 };
  noteDice(item, textAt(rollable, 'dice'), reader);
  // Foundry added `attackType` in version 4, and gave every older trait the default, "melee".
  const isRanged =
    textAt(rollable, 'attackType') === 'ranged' || textAt(rollable, 'rollCharacteristic') === 'bs';
  return {
    item,
    damage: withoutStrength(own, score) + (bonusFrom === 's' ? 0 : tens(score(bonusFrom))),
    addsStrength: bonusFrom === 's' || 'S' in own.bonuses,
    isMelee: !isRanged,
    qualities: qualitiesOf(item),
  };
}

function noteDice(item: Data, dice: string, reader: Reader): void {
  if (dice)
    reader.doubt(nameOf(item), `The ${dice.slice(0, 20)} that it adds to damage is left out.`);
}

export function readShields(reader: Reader): Data[] {
  return itemsOf(reader.actor, 'weapon').flatMap((item) => {
    const rating = qualitiesOf(item).get('shield');
    if (!rating) return [];
    const lost = damagePastDurable(item, numberIn(at(rootOf(item), 'damageToItem.shield')) ?? 0);
    const shield = clamp(rating - lost, 0, 9);
    reader.read.push(`Shield ${shield}${isEquipped(item) ? '' : ', not in hand'}`);
    const defensive = qualitiesOf(item).has('defensive');
    return [
      { name: nameOf(item).slice(0, 60), kind: 'gear', shield, defensive, off: !isEquipped(item) },
    ];
  });
}
