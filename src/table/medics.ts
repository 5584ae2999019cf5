/** The party members who are at hand to treat someone. */
import { isOpenTo } from '../engine/action';
import { offersFrom, type Member } from '../engine/downtime/care';
import type { Data } from '../engine/fields';
import { hasTried } from '../engine/system/rescue';
import type { Prompt } from '../engine/status';
import type { LogId } from '../log/ids';
import type { Table } from './table';
import { characterView, membersOf, type CharacterView } from './views';

export interface Medic {
  log: LogId;
  name: string;
  /** Their values for an input with this role. */
  offers: Data;
  /** The action is a rescue, and they have had this round's try at it. */
  hasTried: boolean;
}

export function asMember({ log, character }: CharacterView): Member {
  return { id: log, name: character.name, sheet: character.sheet };
}

export function viewsOf(table: Table, logs: LogId[]): CharacterView[] {
  return logs.flatMap((log) => characterView(table, log) ?? []);
}

export function companionsOf(
  table: Table,
  { log, character, party }: CharacterView,
): CharacterView[] {
  return party
    ? viewsOf(
        table,
        membersOf(table, character.party).filter((other) => other !== log),
      )
    : [];
}

/** The other party members who can act in this role just now, the best for the action first. */
export function medicsOf(table: Table, view: CharacterView, role: string, action: string): Medic[] {
  const members = companionsOf(table, view).map(asMember);
  const rules = { system: view.system, options: view.rules.options };
  const isRescue = Object.hasOwn(view.system.recovery.rescues, action);
  return offersFrom(rules, members, role, action).flatMap((offers) =>
    members
      .filter(({ id }) => id === offers.member)
      .map(({ id, name }) => ({
        log: id,
        name,
        offers,
        hasTried: isRescue && hasTried(view.character.sheet, id),
      })),
  );
}

/** The treatments that their life waits on, the one that would stop the clock first. */
export function lifeSavers({ system, status, character, rules }: CharacterView): Prompt[] {
  const { deathClock, prompts } = status;
  const ids = [deathClock?.rescue?.action, ...Object.keys(system.recovery.rescues)];
  return [...new Set(deathClock ? ids : [])].flatMap((id) => {
    const action = system.actions[id ?? ''];
    if (!id || !action || !isOpenTo(action, character.sheet, rules.options)) return [];
    const prompt = prompts.find((each) => each.action === id && !each.menu);
    return prompt ?? (id === deathClock?.rescue?.action ? { label: action.label, action: id } : []);
  });
}
