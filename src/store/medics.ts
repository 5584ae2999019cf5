/** Whose numbers a treatment is given with: a party member's, or an outsider's that were typed here. */
import { useShallow } from 'zustand/react/shallow';
import { coerce } from '../engine/coerce';
import {
  BEST,
  carerInputOf,
  carerOf,
  OUTSIDER,
  roleInputsOf,
  type CarePlan,
  type RoleInput,
} from '../engine/downtime/care';
import { isData, type Data } from '../engine/fields';
import type { Prompt } from '../engine/status';
import type { System } from '../engine/system';
import { kindOf, systemIdOf, type LogId } from '../log/ids';
import { medicsOf } from '../table/medics';
import { membersOf, type CharacterView } from '../table/views';
import { readSetting, type Setting } from './settings';
import { tableNow, useStore } from './state';

/** Redraws a component whenever another member's sheet changes, and with it what they can offer. */
export function useCompanions({ character: { party } }: CharacterView): void {
  useStore(
    useShallow((state) =>
      (party ? membersOf(state, party) : []).map((log) => state.snapshots[log]),
    ),
  );
}

const NO_OUTSIDERS = {};

/** By role. The pad and the care picker share it, so that a medic is typed once. */
export function outsidersSetting(log: LogId): Setting<Record<string, Data>> {
  return { key: `outsiders ${systemIdOf(log)}`, initial: NO_OUTSIDERS };
}

/**
 * The numbers last typed for someone in this role, if any. A carer's field that is named after a
 * role, as Fudge's First Aid is, is that role's `skill`.
 */
export function outsiderOf(system: System, log: LogId, role: string): Data | undefined {
  const typed = readSetting(outsidersSetting(log));
  const carer = typed[carerInputOf(system)?.role ?? ''];
  const skill = carer?.[role];
  return typeof skill === 'number' ? { skill } : typed[role];
}

/** The setting's new value, once these numbers have been typed for a role. */
export function withOutsider(
  system: System,
  log: LogId,
  role: string,
  numbers: Data,
): Record<string, Data> {
  const typed = readSetting(outsidersSetting(log));
  const carer = carerInputOf(system);
  if (!carer || !Object.hasOwn(carer.shape.fields, role)) {
    return { ...typed, [role]: { ...numbers, member: '' } };
  }
  const before = typed[carer.role] ?? carer.shape.initial;
  return { ...typed, [carer.role]: { ...before, [role]: numbers.skill ?? null } };
}

/** Whose numbers an action starts with. A foe is treated by the party only when the GM picks one. */
export function firstMedicOf(view: CharacterView, role: string, action: string): Data | undefined {
  const helpers = kindOf(view.log) === 'foe' ? [] : medicsOf(tableNow(), view, role, action);
  const best = helpers.find((helper) => !helper.hasTried);
  return best?.offers ?? outsiderOf(view.system, view.log, role);
}

/** Whoever tends a patient day by day also gives their treatments, if they are fit to. */
export function tendedBy(view: CharacterView, plan: CarePlan, prompt: Prompt): Prompt {
  const { system } = view;
  const carer = carerOf(plan, view.log);
  const carerInput = carerInputOf(system);
  const input = system.actions[prompt.action]?.input;
  if (!carerInput || !input || carer === BEST) return prompt;

  function numbersFor({ role }: RoleInput): unknown {
    const isOwnRole = role === carerInput?.role;
    if (!isOwnRole && !Object.hasOwn(plan.outsider, role)) return undefined;
    if (carer !== OUTSIDER) {
      return medicsOf(tableNow(), view, role, prompt.action).find(({ log }) => log === carer)
        ?.offers;
    }
    const skill = plan.outsider[role];
    return isOwnRole ? plan.outsider : skill !== null && { skill };
  }

  const given = roleInputsOf(input).flatMap((each) => {
    const numbers = numbersFor(each);
    return isData(numbers) ? [[each.name, coerce(each.shape, numbers)]] : [];
  });
  return { ...prompt, input: { ...Object.fromEntries(given), ...prompt.input } };
}
