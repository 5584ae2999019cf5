/** Making good what a fight has cost, and the GM's say over a death. */
import { choice, group, mapValues, noInput, text, integer } from '../../../engine/fields';
import { MAIMINGS } from '../data/maimings';
import {
  CHARACTERISTICS,
  CHARACTERISTIC_NAMES,
  DAMAGE_TYPES,
  LETHAL,
  LOCATIONS,
  LOCATION_NAMES,
  type Location,
} from '../data/terms';
import { defineAction, type Sheet } from '../sheet';
import { injuryStatus } from './character';
import { isBeyondHealing } from './healing';
import { improveByOne } from './track';

export const recover = defineAction({
  label: 'Buy back a characteristic',
  hint: 'Temporary damage is bought back with XP, at your GM’s price. Permanent damage stays.',
  menu: 'recovery',
  input: group('Recovery', {
    points: integer('Points', { initial: 1, max: 200 }),
    characteristic: choice(
      'Characteristic',
      mapValues(CHARACTERISTIC_NAMES, (_, key) => key as string),
    ),
    price: integer('XP paid', { max: 99999 }),
  }),
  title: ({ characteristic }) => `Buy back ${CHARACTERISTIC_NAMES[characteristic]}`,
  applies: (sheet) =>
    injuryStatus(sheet) === 0 && CHARACTERISTICS.some((each) => sheet.tcd[each] > 0),
  adjust(input, sheet, changed) {
    const damaged = CHARACTERISTICS.find((each) => sheet.tcd[each] > 0);
    return changed === undefined && damaged ? { ...input, characteristic: damaged } : input;
  },
  procedure(play, { characteristic, points, price }) {
    const { sheet } = play;
    const bought = Math.min(points, sheet.tcd[characteristic]);
    play.stakes(`${characteristic} has ${sheet.tcd[characteristic]} to buy back`);
    if (bought === 0) return { label: 'Nothing to buy back' };
    sheet.tcd[characteristic] -= bought;
    sheet.xpSpent += price;
    play.note('XP paid', price);
    return { label: `${characteristic} +${bought}`, severity: 0 };
  },
});

export const fitReplacement = defineAction({
  label: 'Fit a replacement',
  input: group('Replacement', { id: text('Injury', { hidden: true }) }),
  procedure({ sheet }, input) {
    const maiming = sheet.maimings.find(({ id }) => id === input.id);
    const replacement = maiming && MAIMINGS[maiming.kind].replacement;
    if (!replacement) return { label: 'Nothing to replace' };
    maiming.replaced = true;
    return { label: `Fitted: ${replacement}`, severity: 0 };
  },
});

function isWorn(sheet: Sheet, location: Location): boolean {
  return DAMAGE_TYPES.some((type) => sheet.wear[location][type] > 0);
}

export const repairArmour = defineAction({
  label: 'Repair armour',
  menu: 'recovery',
  input: group('Repair', { piece: choice('Where', { all: 'All of it', ...LOCATION_NAMES }) }),
  applies: (sheet) => LOCATIONS.some((location) => isWorn(sheet, location)),
  procedure(play, { piece }) {
    const worn = (piece === 'all' ? LOCATIONS : [piece]).filter((each) => isWorn(play.sheet, each));
    for (const location of worn) {
      for (const type of DAMAGE_TYPES) play.sheet.wear[location][type] = 0;
      play.gain(`${LOCATION_NAMES[location]} armour as new`, 0);
    }
    return worn.length > 0 ? { label: 'Repaired', severity: 0 } : { label: 'Not worn there' };
  },
});

export const confirmDeath = defineAction({
  label: 'Confirm the death',
  input: noInput,
  applies: isBeyondHealing,
  procedure(play) {
    play.note('TB 1 cannot live with an Acute or Crippling injury');
    play.sheet.dead = true;
    return { label: 'Dead', severity: 6 };
  },
});

export const spare = defineAction({
  label: 'Overrule the death',
  overrules: true,
  input: noInput,
  applies: isBeyondHealing,
  procedure(play) {
    play.sheet.spared = true;
    return { label: 'Lives', severity: 0 };
  },
});

export const overrule = defineAction({
  label: 'Overrule the death',
  hint: 'They live, no worse than Crippling, and stop Bleeding and Burning.',
  forTheDead: true,
  input: noInput,
  procedure(play) {
    const { sheet } = play;
    if (injuryStatus(sheet) === LETHAL) {
      for (const injury of sheet.injuries) if (injury.box === LETHAL) injury.effects = 'Survived';
      improveByOne(sheet);
      play.note('The Lethal box moves down', 'Crippling');
    }
    Object.assign(sheet, { dead: false, bleeding: 0, burning: 0, spared: true });
    return { label: 'Lives', severity: 0 };
  },
});
