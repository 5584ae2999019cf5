/** Who can save someone who is dying, and with what chance. */
import type { Action } from '../../engine/action';
import { coerce } from '../../engine/coerce';
import { asUnhurt, roleInputsOf, type RoleInput } from '../../engine/downtime/care';
import type { Data } from '../../engine/fields';
import { chanceWithin, oddsOf } from '../../engine/odds';
import type { RescueWords } from '../../engine/recovery';
import type { Prompt, Status } from '../../engine/status';
import { listed } from '../../engine/words';
import { kindOf } from '../../log/ids';
import { lifeSavers, medicsOf, type Medic } from '../../table/medics';
import type { CharacterView } from '../../table/views';
import { outsiderOf } from '../medics';
import { tableNow } from '../state';

export interface Rescue {
  /** With the rescuer's numbers filled in. */
  prompt: Prompt;
  words: RescueWords;
  role: RoleInput;
  /** Absent where the patient makes the roll themself, as in beating out a fire. */
  numbers?: Data;
  /** Absent unless it is a party member. */
  rescuer?: Medic;
  /** Of one try. */
  chance: number;
  /** Of all the tries that there is time for, where this action is enough to save them. */
  chanceInTime?: number;
}

/**
 * One for each party member who can act, the best first. With no party, it is the medic whose
 * numbers were last typed, if there is one. Nobody rushes to save a foe.
 */
export function rescuesOf(view: CharacterView): Rescue[] {
  const { log, system, party } = view;
  const found = new Map<string, Rescue>();
  for (const prompt of kindOf(log) === 'foe' ? [] : lifeSavers(view)) {
    const { input } = system.actions[prompt.action] as Action;
    const [role] = roleInputsOf(input);
    if (!role) continue;
    for (const rescuer of medicsOf(tableNow(), view, role.role, prompt.action)) {
      if (!found.has(rescuer.log)) {
        found.set(rescuer.log, rescueBy(view, prompt, role, rescuer.offers, rescuer));
      }
    }
    const isOwnRoll = input.fields[role.name]?.kind === 'optional' && view.status.awake;
    if (isOwnRoll && found.size === 0) return [rescueBy(view, prompt, role)];
    const outsider = party ? undefined : outsiderOf(system, log, role.role);
    if (outsider) return [rescueBy(view, prompt, role, outsider)];
  }
  return [...found.values()];
}

/** Why this member has no way to save the patient. */
export function whyHelpless(member: CharacterView, patient: CharacterView): string {
  const { system, character, rules, status } = member;
  const treatments = lifeSavers(patient).map(({ action }) => action);
  const [first] = treatments;
  if (!first) return 'There is no roll that you can make for them.';
  const unhurt = asUnhurt(system, character.sheet);
  const isSkilled = treatments.some((action) => {
    const [input] = roleInputsOf((system.actions[action] as Action).input);
    return input && system.roles[input.role]?.(unhurt, rules.options);
  });
  const { verb, needs } = system.recovery.rescues[first] as RescueWords;
  const helpers = rescuesOf(patient).flatMap(({ rescuer }) => rescuer?.name ?? []);
  const why = isSkilled
    ? `You cannot help just now: ${status.readiness.label}.`
    : `You need ${needs} to ${verb} ${patient.character.name}.`;
  const who = listed(helpers, 'disjunction');
  return `${why} ${who || 'Nobody in the party'} can.`;
}

/** The best of those who have not yet had this round's try. */
export function nextRescueOf(view: CharacterView): Rescue | undefined {
  return rescuesOf(view).find(({ rescuer }) => rescuer && !rescuer.hasTried);
}

/** Cards, phones and lists all ask, and the odds of a pool of dice take a while. */
const chances = new WeakMap<Status, Map<string, number>>();

function rescueBy(
  { system, character, rules, status }: CharacterView,
  prompt: Prompt,
  role: RoleInput,
  numbers?: Data,
  rescuer?: Medic,
): Rescue {
  const action = system.actions[prompt.action] as Action;
  const input = { ...prompt.input, [role.name]: numbers ? coerce(role.shape, numbers) : null };
  // Someone who has had this round's try has the same chance in the rounds to come.
  const sheet = { ...character.sheet, rescuers: [] };
  const situation = { ...rules, shape: system.sheet, sheet, inFight: true };
  const known = chances.get(status) ?? new Map<string, number>();
  const key = JSON.stringify([prompt.action, input]);
  const chance = known.get(key) ?? chanceWithin(1, oddsOf(action, situation, input));
  chances.set(status, known.set(key, chance));

  const { rescue } = status.deathClock ?? {};
  const tries = rescue?.action === prompt.action && rescue.tries - (rescuer?.hasTried ? 1 : 0);
  return {
    prompt: { ...prompt, input },
    words: system.recovery.rescues[prompt.action] as RescueWords,
    role,
    numbers,
    rescuer,
    chance,
    chanceInTime: tries === false ? undefined : 1 - (1 - chance) ** tries,
  };
}
