// A case's `attack` step, played by the batch that the board plays.
import { coerce } from '../../src/engine/coerce';
import { weaponsOf } from '../../src/engine/fight';
import { playAction } from '../../src/engine/play-action';
import type { System } from '../../src/engine/system';
import { logId, systemIdOf } from '../../src/log/ids';
import { weaponAttack } from '../../src/table/attacks/attack';
import { attackBatch } from '../../src/table/attacks/batch';
import { chipsOf } from '../../src/table/attacks/options';
import { playBatch, type Answer } from '../../src/table/play-batch';
import { sandbox } from '../../src/table/sandbox';
import { characterView } from '../../src/table/views';
import type { MemoryLog } from '../support/memory-log';
import type { Adapter, CaseStep } from './adapter';

/** Gives the step's own fields, or else the reason that it cannot be played. */
export function playAttackStep(
  step: CaseStep,
  log: MemoryLog,
  system: System,
  rules: object,
  adapter: Adapter,
) {
  const words = adapter.attack;
  if (!words) return 'this system has no attack step';
  const target = log.snapshot.log;
  const attacker = logId('sheet', systemIdOf(target), 'attacker');
  const sheet = coerce(system.sheet, words.attacker(step));
  const table = sandbox({ [target]: { sheet: log.sheet, rules }, [attacker]: { sheet, rules } });

  const { mode, lit, reaction } = words.choices(step);
  const opened = weaponAttack(characterView(table, attacker)!, weaponsOf(sheet)[0], [target]);
  const attack = {
    ...opened,
    mode,
    chips: Object.fromEntries(
      chipsOf(table, { ...opened, mode }).map(({ id }) => [id, lit.includes(id)]),
    ),
    modifier: Number(step.modifier ?? 0),
    input: words.input(step),
    reactions: { [target]: reaction },
  };

  const batch = { ...attackBatch(target, attack), id: `event ${log.entries.length}` };
  const answers: Answer[] = [];
  for (;;) {
    const progress = playBatch(table, batch, answers, { die: () => 1, rollsAll: false });
    if (progress.done) {
      for (const entry of progress.entries)
        if (entry.log === target) log.write(entry.content, entry.event!);
      const on = (whose: string) =>
        progress.played.filter(({ request }) => request.view.log === whose);
      return words.fields({
        attacker: on(attacker).at(-1)?.result.sheet ?? sheet,
        attacking: on(attacker),
        defending: on(target),
      });
    }
    // A whole step is answered at once, since the batch is played again from its start each time.
    const { step: name, progress: asking } = progress.asked;
    const { action, actionId, situation, input, view } = asking!.request;
    const counts: Record<string, number> = {};
    const result = playAction(action, situation, input, {}, (question) => {
      const nth = (counts[question.name] = (counts[question.name] ?? -1) + 1);
      const hit = actionId === 'hit' ? nthIn(name) : undefined;
      const die = { name: question.name, nth, isAttackers: view.log === attacker, hit };
      return words.die(die, step) ?? adapter.answer?.(question, step);
    });
    if (!result.done) return `die ${result.question.name}: expected a possible roll, got none`;
    answers.push(
      ...Object.entries(result.answers).map(([key, value]) => ({ step: name, key, value })),
    );
  }
}

/** 0 for the step `hit`, 1 for `hit#2`. */
function nthIn(name: string) {
  return Number(name.split('#')[1] ?? 1) - 1;
}
