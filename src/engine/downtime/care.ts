/** Who tends whom, and with what numbers. */
import type { AnySheet } from '../action';
import { coerce } from '../coerce';
import { isData, type Data, type Field, type GroupField } from '../fields';
import { HIGHEST_DICE, imagine } from '../imagine';
import type { Situation } from '../play-action';
import type { Stretch } from '../recovery';
import type { System } from '../system';
import { elapse, leaveFight } from '../system/pass-time';
import { isPassing, type Trait } from '../traits';

/** A carer is one of these, or a party member's id. */
export const NOBODY = 'nobody';
export const OUTSIDER = 'typed';
export const BEST = 'best';

export interface CarePlan {
  /** For every patient who has none of their own. */
  carer: string;
  ownCarers: Record<string, string>;
  /** The numbers of a carer from outside the party. */
  outsider: Data;
  /** The rest of the system's care, such as "In hospital". */
  values: Data;
}

export const NO_CARE: CarePlan = { carer: NOBODY, ownCarers: {}, outsider: {}, values: {} };

export interface Member {
  id: string;
  name: string;
  sheet: AnySheet;
}

/** A party, or a lone character, and how they are cared for. */
export interface Ward<Each extends Member = Member> {
  system: System;
  options: Data;
  members: Each[];
  plan: CarePlan;
}

/** An input that a party member can fill, such as a medic's numbers. */
export interface RoleInput {
  name: string;
  role: string;
  shape: GroupField;
}

export function roleInputsOf(input: GroupField): RoleInput[] {
  return Object.entries(input.fields).flatMap(([name, field]) => {
    const shape: Field = field.kind === 'optional' ? field.field : field;
    return shape.kind === 'group' && shape.role ? [{ name, role: shape.role, shape }] : [];
  });
}

/** The carer's place in a day's care. A system may have none. */
export function carerInputOf(system: System): RoleInput | undefined {
  return roleInputsOf(system.recovery.care)[0];
}

/** The plan that gives everyone this care. */
export function planOf(system: System, care: Data): CarePlan {
  const outsider = care[carerInputOf(system)?.name ?? ''];
  return { ...NO_CARE, values: care, ...(isData(outsider) && { carer: OUTSIDER, outsider }) };
}

/** The members who have a carer's skill, whether or not they are fit to use it today. */
export function skilledMembers<Each extends Member>(ward: Omit<Ward<Each>, 'plan'>): Each[] {
  const { system, options, members } = ward;
  const offersOf = system.roles[carerInputOf(system)?.role ?? ''];
  return members.filter(
    ({ sheet }) => !sheet.dead && offersOf?.(asUnhurt(system, sheet), options) !== undefined,
  );
}

/** The character as their form describes them, without their injuries and conditions. */
export function asUnhurt({ form, sheet: shape }: System, sheet: AnySheet): AnySheet {
  const described = [...form.essential, ...form.detail].map((key) => [key, sheet[key]]);
  const traits = (sheet.traits as Trait[]).filter((trait) => !isPassing(trait));
  return coerce(shape, { ...Object.fromEntries(described), traits });
}

/** What each of these members can offer for an action as they now are, the best first. */
export function offersFrom(
  { system, options }: Pick<Ward, 'system' | 'options'>,
  members: Member[],
  role: string,
  action: string,
): Data[] {
  const skill = (offers: Data): number => system.recovery.skillOf(offers, action);
  return members
    .flatMap(({ id, sheet }) => {
      const offers = system.roles[role]?.(sheet, options);
      return offers ? [{ ...offers, member: id }] : [];
    })
    .toSorted((one, other) => skill(other) - skill(one));
}

/** Nobody tends themself, so the party's carer is tended by the best of the others. */
export function carerOf({ carer, ownCarers }: CarePlan, patient: string): string {
  const picked = ownCarers[patient] ?? carer;
  return picked === patient ? BEST : picked;
}

/** Gives each patient's care, from the carers' sheets as they are when they set to work. */
export function careFrom(ward: Ward, carers: Member[]): (patient: string) => Data {
  const { system, plan } = ward;
  const carerInput = carerInputOf(system);
  const values = coerce(system.recovery.care, plan.values);
  if (!carerInput) return () => values;

  const offered = offersFrom(ward, carers, carerInput.role, 'day');
  return (patient) => {
    const carer = carerOf(plan, patient);
    const numbers =
      carer === OUTSIDER
        ? plan.outsider
        : offered.find(({ member }) => (carer === BEST ? member !== patient : member === carer));
    return { ...values, [carerInput.name]: numbers ? coerce(carerInput.shape, numbers) : null };
  };
}

/** Of the skilled members, those who may come to tend this patient. */
export function carersFor<Each extends Member>(
  plan: CarePlan,
  patient: string,
  skilled: Each[],
): Each[] {
  const carer = carerOf(plan, patient);
  return skilled.filter(({ id }) => (carer === BEST ? id !== patient : id === carer));
}

/**
 * Why waiting would never heal this patient, if that is so. A carer who is still on the mend may
 * yet be of more use, and so is waited for.
 */
export function whyStuck(
  { system: { recovery }, options, plan }: Ward,
  patient: Member,
  skilled: Member[],
  careOf: (patient: string) => Data,
): string | undefined {
  const why = recovery.hopeless(patient.sheet, options, careOf(patient.id));
  const isMending = ({ id, sheet }: Member): boolean =>
    !sheet.dead &&
    !recovery.isHealed(sheet, options) &&
    !recovery.blocked(sheet, options) &&
    !recovery.hopeless(sheet, options, careOf(id));
  return why && !carersFor(plan, patient.id, skilled).some(isMending) ? why : undefined;
}

/** A member outside a fight, for `imagine`. */
export function atRest(
  { system, options }: Pick<Ward, 'system' | 'options'>,
  sheet: AnySheet,
): Situation {
  return { shape: system.sheet, sheet, options, inFight: false };
}

/**
 * Each patient's care over one stretch. Carers mostly work at the day's end, and so are taken as
 * the stretch will leave them: a medic who is Dazed after a fight has slept that off by then.
 */
export function careOver(
  ward: Ward,
  skilled: Member[],
  stretch: Stretch,
): (patient: string) => Data {
  const { system, options, plan } = ward;
  const { recovery } = system;
  const rest = { ...recovery.care.initial, ...plan.values };
  const carers = skilled
    .filter(({ sheet }) => !sheet.dead && !recovery.blocked(sheet, options))
    .map((carer) => ({
      ...carer,
      sheet: imagine(atRest(ward, carer.sheet), HIGHEST_DICE, function* (play) {
        yield* leaveFight(system, play);
        if (!recovery.tendsAtDawn) yield* elapse(system, play, stretch, rest);
      }),
    }));
  return careFrom(ward, carers);
}
