/** What playing past events again would come to, for the question that offers it. */
import { isOpenTo, type AnySheet } from '../../engine/action';
import { run } from '../../engine/run';
import type { ActionRequest } from '../../log/content';
import type { LogEvent } from '../../log/fold';
import { diceOf, requestOf } from '../../log/review';
import type { CharacterView } from '../../table/views';

/** Gives nothing where the action is open to them. */
export function whyNothingHappens(
  name: string,
  { system, action, situation: { sheet, options } }: ActionRequest,
): string | undefined {
  if (isOpenTo(action, sheet, options)) return undefined;
  if (sheet.dead) return `${name} is dead by then.`;
  if (action.forTheDead) return `${name} is not dead by then.`;
  const blocked = action.time === 'longer' && system.recovery.blocked(sheet, options);
  const { headline, conditions } = system.status(sheet, options);
  const state = [headline, ...conditions.map(({ label }) => label)].join(', ');
  return blocked || `By then ${name} has no need of it, or cannot do it (${state}).`;
}

/** What one event would come to now, in a few words. Where that is nothing, it says why. */
export function outcomeNow({ system, character }: CharacterView, event: LogEvent): string {
  const request = requestOf(system, event.entry, event.before.sheet as AnySheet);
  if (!request) return 'Nothing happens: these rules no longer have that action.';
  const why = whyNothingHappens(character.name, request);
  if (why) return `Nothing happens: ${why}`;
  const next = run(
    request.action,
    request.situation,
    request.input,
    diceOf(event.entry, event.copies),
  );
  if (next.done) return [next.verdict, ...next.gains].map(({ label }) => label).join(', ');
  return `Needs ${next.question.kind === 'roll' ? 'a roll' : 'a choice'}: ${next.question.label}`;
}
