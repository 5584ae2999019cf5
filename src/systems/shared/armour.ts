/** Armour by location, in any system: one number for each location, or one for each damage type. */
import { isData, type Data, type GroupField, type Json } from '../../engine/fields';
import { sum, type Modifier } from '../../engine/numbers';
import { span } from '../../engine/words';

/** The values at one location, but for a type that few have any against, such as Warp. */
function valuesAt(field: GroupField, value: Json | undefined): number[] {
  if (!isData(value)) return [Number(value ?? 0)];
  return Object.entries(value)
    .filter(([type, points]) => points !== 0 || !field.apartFrom?.includes(type))
    .map(([, points]) => Number(points));
}

export function covers(field: GroupField, armour: Data, location: string): boolean {
  return valuesAt(field, armour[location]).some((value) => value > 0);
}

const PAIRS = { arms: ['rightArm', 'leftArm'], legs: ['rightLeg', 'leftLeg'] };

/** Both arms, or both legs, are named once. */
function placeName(field: GroupField, location: string, covered: string[]): string[] {
  const [name, pair = []] = Object.entries(PAIRS).find(([, ids]) => ids.includes(location)) ?? [];
  const isBoth = name !== undefined && pair.every((id) => covered.includes(id));
  if (isBoth) return location === pair[0] ? [name] : [];
  return [field.fields[location]?.label.toLowerCase() ?? location];
}

/** "3: arms, torso, groin". */
export function coverInWords(field: GroupField, armour: Data): string {
  const locations = Object.keys(field.fields);
  const covered = locations.filter((location) => covers(field, armour, location));
  if (covered.length === 0) return '0: covers nothing';
  const values = covered.flatMap((location) => valuesAt(field, armour[location]));
  const places = covered.flatMap((location) => placeName(field, location, covered)).join(', ');
  return `${span(...values)}: ${covered.length === locations.length ? 'all over' : places}`;
}

/** One thing that protects one location. Its wear is its own, and goes with it when it comes off. */
export interface Layer {
  name: string;
  /** It goes on top of the best of the layers that do not add. */
  adds: boolean;
  full: number;
  lost: number;
  lose(points: number): void;
}

type Protection = Pick<Layer, 'adds' | 'full' | 'lost'>;

function pointsLeft({ full, lost }: Protection): number {
  return Math.max(0, full - lost);
}

export function asNew(layer: Layer): Layer {
  return { ...layer, lost: 0 };
}

function bestLeft(layers: Protection[]): number {
  return Math.max(0, ...layers.filter(({ adds }) => !adds).map(pointsLeft));
}

export function totalLeft(layers: Protection[]): number {
  return bestLeft(layers) + sum(layers.filter(({ adds }) => adds).map(pointsLeft));
}

/** The layers that make up the total, each by its name, for the working. */
export function layerTerms(layers: Layer[], unnamed: string): Modifier[] {
  const best = layers.find((layer) => !layer.adds && pointsLeft(layer) === bestLeft(layers));
  return [...(best ? [best] : []), ...layers.filter(({ adds }) => adds)]
    .map((layer) => ({ label: layer.name || unnamed, value: pointsLeft(layer) }))
    .filter(({ value }) => value > 0);
}

/**
 * Lowers the total by up to so many points, and gives how many. The layers that add go first. A
 * piece under the best one wears only once the best is worn down to it.
 */
export function wearDown(layers: Layer[], points: number): number {
  let rest = points;
  for (const layer of layers.filter(({ adds }) => adds)) {
    const taken = Math.min(rest, pointsLeft(layer));
    layer.lose(taken);
    rest -= taken;
  }
  const best = bestLeft(layers);
  const level = Math.max(0, best - rest);
  for (const layer of layers.filter(({ adds }) => !adds))
    layer.lose(Math.max(0, pointsLeft(layer) - level));
  return points - rest + best - level;
}
