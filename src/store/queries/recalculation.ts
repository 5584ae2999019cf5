/** What playing past events again would come to, for the question that offers it. */
import { isOpenTo, type AnySheet } from '../../engine/action';
import { run } from '../../engine/run';
import type { LogEvent } from '../../log/fold';
import { diceOf, requestOf } from '../../log/review';
import type { CharacterView } from '../views';

/** What one event would come to now, in a few words. Where that is nothing, it says why. */
export function outcomeNow({ system, character }: CharacterView, event: LogEvent): string {
  const request = requestOf(system, event.entry, event.before.sheet as AnySheet);
  if (!request) return 'Nothing happens: these rules no longer have that action.';
  const { action, situation, input } = request;
  const { sheet, options } = situation;
  if (!isOpenTo(action, sheet, options)) {
    const blocked = action.time === 'longer' && system.recovery.blocked(sheet, options);
    const state = system.status(sheet, options);
    const why = sheet.dead
      ? `${character.name} is dead by then.`
      : action.forTheDead
        ? `${character.name} is not dead by then.`
        : blocked ||
          `by then ${character.name} has no need of it, or cannot do it (${[state.headline, ...state.conditions.map(({ label }) => label)].join(', ')}).`;
    return `Nothing happens: ${why}`;
  }
  const next = run(action, situation, input, diceOf(event.entry, event.copies));
  if (next.done) return [next.verdict, ...next.gains].map(({ label }) => label).join(', ');
  return `Needs ${next.question.kind === 'roll' ? 'a roll' : 'a choice'}: ${next.question.label}`;
}
