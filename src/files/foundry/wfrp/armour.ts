/** Armour. In Foundry every worn piece adds to the others, and to a creature's Armour trait. */
import { keysOf, mapValues, type Data } from '../../../engine/fields';
import { clamp, sum } from '../../../engine/numbers';
import { LOCATION_NAMES } from '../../../systems/wfrp/data/terms';
import { listed } from '../shared/account';
import { at, itemsOf, nameOf, numberIn, rootOf, textAt } from '../shared/document';
import type { Reader } from '../shared/reader';
import { PLACES, damagePastDurable, isEquipped, qualitiesOf } from './items';
import { ratingOf, type Talents } from './talents';

const METALS = ['mail', 'plate', 'otherMetal', 'gromril'];
/** These change what a piece stops in Foundry, and have no rule here. */
const UNPLAYED = { partial: 'Partial', weakpoints: 'Weakpoints', impenetrable: 'Impenetrable' };

interface Layer {
  points: number;
  damage: number;
}

export function readArmour(reader: Reader, talents: Talents): Data {
  const items = itemsOf(reader.actor, 'armour');
  const pieces = items.map((item) => {
    const layers = mapValues(PLACES, (place) => layerAt(item, place, reader));
    return {
      name: nameOf(item),
      armour: mapValues(layers, ({ points }) => points),
      wear: mapValues(layers, ({ damage }) => damage),
      metal: METALS.includes(textAt(rootOf(item), 'armorType.value')),
      adds: true,
      off: !isEquipped(item),
    };
  });
  const hides = talents('armour').map((trait) => hideOf(trait, reader));

  const armour = mapValues(PLACES, (place, location) => {
    const label = `${LOCATION_NAMES[location]} armour`;
    const natural = sum(hides.map((hide) => hide(place).points));
    return reader.within(reader.changed(natural, `status.armour.${place}.value`, label), 99, label);
  });
  const wear = mapValues(PLACES, (place) =>
    Math.min(99, sum(hides.map((hide) => hide(place).damage))),
  );

  const layers = [{ armour, wear }, ...pieces.filter(({ off }) => !off)];
  const totals = (field: 'armour' | 'wear'): [string, number][] =>
    keysOf(LOCATION_NAMES).map((key) => [
      LOCATION_NAMES[key],
      sum(layers.map((layer) => layer[field][key])),
    ]);
  reader.describeArmour(totals('armour'), pieces);
  const damaged = totals('wear').filter(([, lost]) => lost > 0);
  if (damaged.length > 0) reader.read.push(`Armour damage: ${listed(damaged)}`);
  const flaws = keysOf(UNPLAYED)
    .filter((key) => items.some((item) => isEquipped(item) && qualitiesOf(item).has(key)))
    .map((key) => UNPLAYED[key]);
  reader.list('skipped', 'Armour qualities with no rule here', flaws);
  return { armour, softArmour: sum(Object.values(armour)) > 0, wear, pieces };
}

function layerAt(piece: Data, place: string, reader: Reader): Layer {
  const root = rootOf(piece);
  const count = (field: string): number =>
    reader.count(at(root, `${field}.${place}`), nameOf(piece));
  const points = reader.within(count(root.AP ? 'AP' : 'maxAP'), 99, nameOf(piece));
  if (root.AP)
    return { points, damage: Math.min(points, damagePastDurable(piece, count('APdamage'))) };
  // Up to version 5.4 the file holds what is left, or −1 for no damage.
  const left = numberIn(at(root, `currentAP.${place}`)) ?? -1;
  return { points, damage: left < 0 ? 0 : Math.max(0, points - left) };
}

/** The Armour trait covers every place, and keeps its damage in a flag. */
function hideOf(trait: Data, reader: Reader): (place: string) => Layer {
  const rating = ratingOf(trait);
  if (rating === undefined)
    reader.doubt(nameOf(trait), 'It has no number, and so gives no armour.');
  else reader.read.push(`${nameOf(trait)} gives ${rating} armour everywhere`);
  const points = Math.max(0, rating ?? 0);
  const damage = at(trait, 'flags.wfrp4e.APdamage') ?? trait.APdamage;
  return (place) => ({ points, damage: clamp(numberIn(at(damage, place)) ?? 0, 0, points) });
}
