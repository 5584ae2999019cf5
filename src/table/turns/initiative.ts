/** Working out one initiative, and a player's entering their own. */
import type { Effect } from '../../engine/effects';
import { roll, type Procedure } from '../../engine/questions';
import type { LogId } from '../../log/ids';
import { defineBatch } from '../batch';
import { isSkipped } from '../turn-order';
import type { CharacterView } from '../views';

export type Initiative = { base: number | null; value: number | null };

export function initiativeFrom(
  { system, character, rules }: CharacterView,
  base: number,
): Initiative {
  return { base, value: system.initiative.value(base, character.sheet, rules.options) };
}

/** A group goes by the best of those who can act. */
export function leaderOf(views: CharacterView[], base: number): CharacterView {
  const able = views.filter(({ status }) => !isSkipped(status));
  const valueOf = (view: CharacterView): number => initiativeFrom(view, base).value ?? 0;
  return (able.length > 0 ? able : views).reduce((best, view) =>
    valueOf(view) > valueOf(best) ? view : best,
  );
}

/** A typed number is the initiative itself, but for a system that adjusts it in every round. */
export function typedInitiative(view: CharacterView, typed: number): Initiative {
  return view.system.initiative.changesEachRound
    ? initiativeFrom(view, typed)
    : { base: typed, value: typed };
}

/** Gives no number where the system leaves that to the table. */
export function* rolledInitiative(view: CharacterView): Procedure<Initiative> {
  const { base, hint } = view.system.initiative;
  if (base === 'typed') return { base: null, value: null };
  const asked = { name: 'initiative', label: 'Initiative', detail: hint };
  return initiativeFrom(view, base === 'none' ? 0 : yield* roll({ ...asked, dice: base }));
}

/** The GM's device then puts it in its place, since only that knows the foes' numbers. */
export const ownInitiativeBatch = defineBatch(
  'ownInitiative',
  function* (table, log: LogId, typed: number | null) {
    const view = table.view(log);
    if (!view?.party?.fight) return { label: 'Initiative', entries: [] };
    const { name, party } = view.character;
    const initiative =
      typed === null
        ? yield* table.ask(name, rolledInitiative(view))
        : typedInitiative(view, typed);
    const summary = `${name}’s initiative is ${initiative.value}`;
    const effects: Effect[] = [['set', ['fight', 'order', log], initiative]];
    return { label: 'Initiative', entries: [{ log: party, content: { summary, effects } }] };
  },
);
