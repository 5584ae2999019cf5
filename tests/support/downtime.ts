// Time passed on bare sheets, as the store's command passes it on stored ones.
import type { AnySheet } from '../../src/engine/action';
import { coerce } from '../../src/engine/coerce';
import { NO_CARE } from '../../src/engine/downtime/care';
import { passSpan, type Downtime, type Span, type TimeStep } from '../../src/engine/downtime/span';
import type { Data } from '../../src/engine/fields';
import { playAction, type Answerer, type Result } from '../../src/engine/play-action';
import { minutesInDay } from '../../src/engine/recovery';
import type { System } from '../../src/engine/system';

/** The sheets are by name. */
export function downtimeOf(
  system: System,
  sheets: Record<string, Data>,
  plan = NO_CARE,
  options = system.options.initial,
): Downtime {
  const members = Object.entries(sheets).map(([name, sheet]) => ({
    id: name,
    name,
    sheet: coerce(system.sheet, sheet) as AnySheet,
    day: 1,
  }));
  return { system, options, members, plan, now: { day: 1, minutes: 0 } };
}

export function days(system: System, count: number): Span {
  return { minutes: count * minutesInDay(system.recovery) };
}

export function pass(start: Downtime, span: Span, diceFor: (step: TimeStep) => Answerer) {
  const { system, options } = start;
  const members = start.members.map((member) => ({ ...member }));
  const results = Object.fromEntries(members.map(({ id }) => [id, [] as Result[]]));
  const steps = passSpan(start, span);
  let next = steps.next();
  while (!next.done) {
    const step = next.value;
    const member = members.find(({ id }) => id === step.member)!;
    const situation = { shape: system.sheet, sheet: member.sheet, options, inFight: false };
    const result = playAction(
      system.actions[step.action]!,
      situation,
      step.input,
      {},
      diceFor(step),
    );
    if (!result.done) throw new Error(`No answer to "${result.question.label}".`);
    results[member.id]!.push(result);
    member.sheet = result.sheet;
    member.day = step.day + result.days;
    next = steps.next(result.sheet);
  }
  const sheets = Object.fromEntries(members.map(({ id, sheet }) => [id, sheet as any]));
  return { ...next.value, results, sheets, after: { ...start, members, now: next.value.now } };
}
