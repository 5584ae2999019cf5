/** Armour pieces and force fields. */
import { keysOf, mapValues, type Data } from '../../../engine/fields';
import { sum } from '../../../engine/numbers';
import { LOCATION_NAMES, type Location } from '../../../systems/lethal/data/terms';
import { presets } from '../../../systems/lethal/presets';
import { totalLeft } from '../../../systems/shared/armour';
import {
  at,
  isOn,
  bareName,
  nameOf,
  numberIn,
  recordsAt,
  rootOf,
  textAt,
} from '../shared/document';
import type { Reader } from '../shared/reader';
import type { Dialect } from './dialects';

type Place = Exclude<Location, 'groin'>;
const PLACES: Record<Place, string> = {
  head: 'head',
  rightArm: 'rightArm',
  leftArm: 'leftArm',
  torso: 'body',
  rightLeg: 'rightLeg',
  leftLeg: 'leftLeg',
};

const OVERLOAD_BY_CRAFT = new Map([
  ['poor', 15],
  ['good', 5],
  ['best', 1],
]);
const COMMON_OVERLOAD = 10;

type Piece = {
  name: string;
  points: Record<Place, number>;
  adds: boolean;
  off: boolean;
};

/** `natural` is what their traits add everywhere, for the totals in the account. */
export function readArmour(reader: Reader, dialect: Dialect, natural: number): Data {
  const pieces = [...piecesOf(reader, dialect), ...modifiersOf(reader, dialect)];
  const worn = pieces.filter(({ off }) => !off);
  const totals = mapValues(
    PLACES,
    (_, place) =>
      natural + totalLeft(worn.map(({ adds, points }) => ({ adds, full: points[place], lost: 0 }))),
  );
  reader.describeArmour(
    keysOf(PLACES).map((key) => [LOCATION_NAMES[key], totals[key]]),
    pieces,
  );
  if (pieces.length > 0) {
    reader.assumed.push(
      `The groin has the body’s armour, ${totals.torso}.`,
      'Each location has one value against Energy, Impact, Rending and Explosive, and none against Warp.',
    );
  }
  return {
    // All of it is in the pieces. An update clears what an earlier import put here.
    armour: byType(mapValues(PLACES, () => 0)),
    pieces: pieces.map(({ points, ...piece }) => ({ ...piece, armour: byType(points) })),
  };
}

function byType(points: Record<Place, number>): Data {
  return mapValues({ ...points, groin: points.torso }, (value) => ({
    E: value,
    I: value,
    R: value,
    X: value,
  }));
}

function piecesOf(reader: Reader, dialect: Dialect): Piece[] {
  return recordsAt(reader.actor, 'items').flatMap((item) => {
    const armour = dialect.armourOf(item);
    if (!armour || isField(item)) return [];
    const name = nameOf(item);
    const points = mapValues(PLACES, (place) =>
      reader.within(reader.count(at(armour.points, place), name), 99, name),
    );
    return [{ name, points, adds: armour.adds, off: !dialect.isInUse(item) }];
  });
}

/** One fork lets a number be typed beside each location. */
function modifiersOf(reader: Reader, dialect: Dialect): Piece[] {
  if (!dialect.changesTotals) return [];
  const points = mapValues(PLACES, (place, location) => {
    const label = `The modifier to ${LOCATION_NAMES[location]} armour`;
    return reader.within(reader.value(`armour.${place}.tempModifier`, label), 99, label);
  });
  const piece = { name: 'Armour modifiers', points, adds: true, off: false };
  return sum(Object.values(points)) > 0 ? [piece] : [];
}

/** The compendium of `dark-heresy-2nd` files its fields under armour, with no points and no rating. */
function isField(item: Data): boolean {
  const { type, armourPoints } = rootOf(item);
  const hasPoints = Object.values(PLACES).some((place) => numberIn(at(armourPoints, place)));
  return (
    item.type === 'forceField' || (item.type === 'armour' && type === 'Force Field' && !hasPoints)
  );
}

function ratingOf(item: Data, reader: Reader): number {
  const name = nameOf(item);
  const stored = reader.within(reader.count(rootOf(item).protectionRating, name), 100, name);
  if (stored > 0) return stored;
  const preset = presets.traits.find(
    (each) => each.field && bareName(each.name as string) === bareName(name),
  );
  if (preset) reader.assumed.push(`${name} has no rating in the file, and takes the usual one.`);
  else reader.doubt(name, 'It has no rating, and so stops nothing.');
  return numberIn(preset?.field) ?? 0;
}

export function readFields(reader: Reader, dialect: Dialect): Data[] {
  return recordsAt(reader.actor, 'items')
    .filter(isField)
    .map((item) => {
      const root = rootOf(item);
      const name = nameOf(item).slice(0, 60);
      const field = ratingOf(item, reader);
      const byCraft = OVERLOAD_BY_CRAFT.get(textAt(root, 'craftsmanship').toLowerCase());
      const overload = reader.within(
        numberIn(root.overloadChance) || (byCraft ?? COMMON_OVERLOAD),
        100,
        name,
      );
      const off = !dialect.isInUse(item) || !isOn(root.activated ?? root.installed ?? true);
      reader.read.push(`${name}: a field of ${field}${off ? ', switched off' : ''}`);
      const rangedOnly = bareName(name).startsWith('powerfield');
      return {
        name,
        kind: 'gear',
        field,
        overload,
        rangedOnly,
        off,
        overloaded: isOn(root.overloaded),
      };
    });
}
