import type { Verdict } from '../../../engine/action';
import { flag, group } from '../../../engine/fields';
import type { Procedure } from '../../../engine/questions';
import { DEADLY, LOCATION_NAMES, type Location } from '../data/terms';
import { INFECTION_NOTE, SURGERIES, SURGERY_NAMES } from '../data/treatment';
import type { Kit, Surgery } from '../data/treatment';
import type { Play, Sheet } from '../sheet';
import { comeRound } from './character';
import {
  hasKit,
  kitField,
  kitNeed,
  medicField,
  medicTask,
  onOneWound,
  refuseWithout,
  type Medic,
  type Need,
} from './medic';
import { attempt } from './task';
import { baseOf, built, levelAt, surgeryAwaited } from './tracks';
import { bloodField, unitsNeed } from './treatment';

interface Operation {
  surgery: Surgery;
  medic: Medic;
  kit: Kit;
  supplies?: Need[];
}

function* operate(play: Play, location: Location, operation: Operation): Procedure<Verdict> {
  const { sheet } = play;
  const { surgery, medic, kit, supplies = [] } = operation;
  const rules = SURGERIES[surgery];
  const refusal = refuseWithout(play, [kitNeed(kit, rules.kit), ...supplies]);
  if (refusal) return refusal;

  if (surgery !== 'invasive') play.gain(INFECTION_NOTE, 2);
  const bonus = rules.bonusFrom && hasKit(kit, rules.bonusFrom) ? 1 : 0;
  const passed = yield* attempt(play, medicTask(medic, SURGERY_NAMES[surgery], rules, bonus));
  if (!passed)
    return {
      id: 'fails',
      label: 'The surgery fails',
      brief: 'Fails',
      severity: 5,
      succeeded: false,
    };

  Object.assign(sheet.care[location], { surgery: 'none', treated: true, stableMinutes: 0 });
  if (surgery === 'invasive') {
    const before = sheet.damage[location];
    sheet.damage[location] = DEADLY * baseOf(sheet, location) - 1;
    play.gain(`${LOCATION_NAMES[location]} ${before} → ${sheet.damage[location]}, Critical`, 0);
    comeRound(sheet, play.options);
  }
  play.gain('Starts to heal', 0);
  return { id: 'works', label: 'The surgery works', brief: 'Works', severity: 0, succeeded: true };
}

export const minorSurgery = onOneWound({
  label: SURGERY_NAMES.minor,
  hint: 'A field surgical kit gives a bonus of 1.',
  input: group('Surgery', { medic: medicField, kit: kitField(SURGERIES.minor.kit) }),
  suits: (...wound) => surgeryAwaited(...wound) === 'minor',
  procedure: (play, location, input) => operate(play, location, { ...input, surgery: 'minor' }),
});

export const majorSurgery = onOneWound({
  label: SURGERY_NAMES.major,
  hint: 'Takes a field surgical kit, anaesthesia, and blood or plasma.',
  input: group('Surgery', {
    medic: medicField,
    kit: kitField(SURGERIES.major.kit),
    anaesthesia: flag('Anaesthesia', { initial: true }),
    blood: bloodField,
  }),
  suits: (...wound) => surgeryAwaited(...wound) === 'major',
  procedure(play, location, { medic, kit, anaesthesia, blood }) {
    const supplies = [
      { what: 'anaesthesia', isMet: anaesthesia, isUsedUp: true },
      { what: 'blood or plasma', isMet: blood, isUsedUp: true },
    ];
    return operate(play, location, { surgery: 'major', medic, kit, supplies });
  },
});

export function unitsForInvasive(sheet: Sheet): { blood: number; saline: number } {
  const constitution = built(sheet, 'CON');
  return { blood: Math.max(0, 15 - constitution), saline: Math.max(0, 12 - constitution) };
}

export const invasiveSurgery = onOneWound({
  label: SURGERY_NAMES.invasive,
  hint: 'Success leaves the wound Critical. A mobile surgical suite gives a bonus of 1.',
  input: group('Surgery', {
    medic: medicField,
    kit: kitField(SURGERIES.invasive.kit),
    blood: bloodField,
    saline: flag('Enough saline', { initial: true }),
  }),
  suits: (...wound) => levelAt(...wound) === DEADLY,
  procedure(play, location, { medic, kit, blood, saline }) {
    const units = unitsForInvasive(play.sheet);
    const supplies = [
      ...unitsNeed(units.blood, 'blood or plasma', blood),
      ...unitsNeed(units.saline, 'saline', saline),
    ];
    return operate(play, location, { surgery: 'invasive', medic, kit, supplies });
  },
});
