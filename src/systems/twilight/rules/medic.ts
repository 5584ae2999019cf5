/** Who treats a wound, with what, and which wound. */
import type { Action, Verdict } from '../../../engine/action';
import { choice, flag, group, keysOf, integer } from '../../../engine/fields';
import type { ChoiceField, Data, ValueOf } from '../../../engine/fields';
import { clamp, totalOf, unlessZero } from '../../../engine/numbers';
import { testModifiers } from '../../../engine/traits';
import { choose, type Procedure } from '../../../engine/questions';
import { LOCATION_NAMES, locationInWords, type Location } from '../data/terms';
import { KIT_BRIEFS, KIT_NAMES, SUCCESSES, type Approaches, type Kit } from '../data/treatment';
import type { Options } from '../options';
import { defineAction, type Play, type Sheet } from '../sheet';
import { canAct, handicap } from './character';
import { targetOf, type Task } from './task';
import { wounded } from './tracks';

export const medicField = group(
  'Medic',
  {
    medical: integer('Medical', { initial: 10, max: 40 }),
    firstAid: integer('First Aid', { max: 40 }),
    surgeon: flag('Surgeon'),
    harder: integer('Levels harder', { max: 5, rare: true, hint: 'For the medic’s own wounds.' }),
    penalty: integer('Penalty', {
      min: -99,
      max: 99,
      rare: true,
      hint: 'A bonus is a negative penalty.',
    }),
  },
  { role: 'medic', remember: true },
);
export type Medic = ValueOf<typeof medicField>;

export function asMedic(sheet: Sheet, options: Options): Medic | undefined {
  const { medical, firstAid, surgeon } = sheet;
  if (!canAct(sheet, options) || medical + firstAid === 0) return undefined;
  const { harder, penalty } = handicap(sheet, options, 'physical');
  const traits = totalOf(testModifiers(sheet, 'physical', 'medical'));
  return { medical, firstAid, surgeon, harder, penalty: clamp(penalty - traits, -99, 99) };
}

/** The job as this medic would go about it: by whichever asset gives the better chance. */
export function medicTask(medic: Medic, label: string, ways: Approaches, bonus = 0): Task {
  const modifiers = [...unlessZero('kit', bonus), ...unlessZero('medic’s state', -medic.penalty)];
  const job = { die: 'medical', label, harder: medic.harder, modifiers };
  const difficulty = (medic.surgeon && ways.surgeon) || ways.medical;
  const byMedical = { ...job, basis: 'Medical', asset: medic.medical, difficulty };
  if (!ways.firstAid) return byMedical;
  const byFirstAid = {
    ...job,
    basis: 'First Aid',
    asset: medic.firstAid,
    difficulty: ways.firstAid,
  };
  return targetOf(byFirstAid) > targetOf(byMedical) ? byFirstAid : byMedical;
}

export function kitField(initial: Kit): ChoiceField<Kit> {
  return choice('Kit', KIT_BRIEFS, { initial });
}

export function hasKit(kit: Kit, needed: Kit): boolean {
  const kits = keysOf(KIT_NAMES);
  return kits.indexOf(kit) >= kits.indexOf(needed);
}

export interface Need {
  /** "9 units of blood or plasma". */
  what: string;
  isMet: boolean;
  /** Spent by the attempt, pass or fail. */
  isUsedUp?: boolean;
}

export function kitNeed(kit: Kit, needed: Kit): Need {
  return { what: `a ${KIT_NAMES[needed].toLowerCase()}`, isMet: hasKit(kit, needed) };
}

/** Refuses a job whose needs are not met, and otherwise says what it uses up. */
export function refuseWithout(play: Play, needs: Need[]): Verdict | undefined {
  const listed = (some: Need[]): string => some.map(({ what }) => what).join(', ');
  const lacking = needs.filter(({ isMet }) => !isMet);
  if (lacking.length > 0) {
    play.stakes(`Lacks ${listed(lacking)}`);
    play.note(`Lacks ${listed(lacking)}`);
    return { id: 'cannotBeTried', label: 'Cannot be tried', severity: 4, succeeded: false };
  }
  play.stakes(`Takes ${listed(needs)}`);
  for (const { what, isUsedUp } of needs) if (isUsedUp) play.gain(`Uses ${what}`);
  return undefined;
}

/** The rules leave it to the table to say how good a success was. */
export function* judgeSuccess(play: Play, worth: (points: number) => string): Procedure<number> {
  const quality = yield* choose({
    name: 'quality',
    label: 'How good was the success?',
    assumption: 'it is not Outstanding or Exceptional',
    options: keysOf(SUCCESSES).map((value) => {
      const { label, points } = SUCCESSES[value];
      return { value, label, detail: worth(points) };
    }),
  });
  play.note(SUCCESSES[quality].label, worth(SUCCESSES[quality].points));
  return SUCCESSES[quality].points;
}

const siteField = choice('Wound', { worst: 'The worst', ...LOCATION_NAMES }, { hidden: true });

export interface Treatment<Input> {
  label: string;
  hint: string;
  input: { fields: Action['input']['fields']; initial: Input };
  suits(sheet: Sheet, options: Options, location: Location): boolean;
  procedure(play: Play, location: Location, input: Input): Procedure<Verdict>;
}

/** An action on one location: the one that its prompt names, or else the worst that it suits. */
export function onOneWound<Input extends Data>(
  treatment: Treatment<Input>,
): Action<Sheet, Options> {
  const { label, hint, suits } = treatment;
  const sites = (sheet: Sheet, options: Options): Location[] =>
    wounded(sheet).filter((location) => suits(sheet, options, location));

  return defineAction({
    label,
    hint,
    input: group(label, { site: siteField, ...treatment.input.fields }),
    title: ({ site }) => (site === 'worst' ? label : `${label}: ${locationInWords(site)}`),
    applies: (sheet, options) => sites(sheet, options).length > 0,
    *procedure(play, input) {
      const location = sites(play.sheet, play.options).find(
        (each) => input.site === 'worst' || input.site === each,
      );
      if (!location) return { id: 'notNeededThere', label: 'Not needed there' };
      if (input.site === 'worst') play.note('Wound', LOCATION_NAMES[location]);
      return yield* treatment.procedure(play, location, input as unknown as Input);
    },
  });
}
