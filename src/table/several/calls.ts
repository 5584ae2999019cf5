/**
 * A test for several. Each who must roll has a call in the party's log, which their own phone or the
 * GM's device answers. The test is named after the call, so it counts once whoever rolls it.
 */
import { coerce } from '../../engine/coerce';
import type { Effect } from '../../engine/effects';
import { isData } from '../../engine/fields';
import type { Prompt } from '../../engine/status';
import type { CalledTest } from '../../engine/system';
import { kindOf, type LogId } from '../../log/ids';
import type { Party } from '../../log/records/party';
import { defineBatch, entriesOf } from '../batch';
import type { NewEntry } from '../entries';
import { nextName } from '../requests';
import type { SingleAction } from '../single-action';
import type { Table } from '../table';
import { characterView, mayTake, partyRecord, type CharacterView } from '../views';

export type Call = Party['calls'][number];

/** Those that can still be answered: nobody who is dead or has left is waited for. */
export function openCalls(table: Table, party: LogId): Call[] {
  return (partyRecord(table, party)?.calls ?? []).filter((call) => {
    const view = characterView(table, call.sheet);
    return view?.character.present && view.character.party === party && mayTake(view, call);
  });
}

export function callingEffects(call: string, prompt: Prompt, sheets: LogId[]): Effect[] {
  const { label, detail = '', action, input = {} } = prompt;
  return sheets.map((sheet) => [
    'set',
    ['calls', `${call} ${sheet}`],
    { call, sheet, label, detail, action, input },
  ]);
}

/** Takes calls off the list, because they have been answered or skipped. */
export function closingEntries(party: LogId, calls: Call[]): NewEntry[] {
  const effects = calls.map(({ id }): Effect => ['drop', ['calls', id]]);
  return effects.length > 0 ? [{ log: party, content: { summary: 'Tests settled', effects } }] : [];
}

export function promptOf({ label, detail, action, input }: Call): Prompt {
  return { label, detail, action, input: isData(input) ? input : {} };
}

/** For `openAction`, where one of them takes the test on the pad. */
export function answering(party: LogId, call: Call): Partial<SingleAction> {
  return { eventId: call.call, call: call.id, alongside: closingEntries(party, [call]) };
}

/** The GM rolls for all of these who have not rolled meanwhile. */
export const answerCallsBatch = defineBatch(
  'answerCalls',
  function* (table, party: LogId, ids: string[]) {
    const calls = openCalls(table, party).filter(({ id }) => ids.includes(id));
    const played = yield* table.takeAll(
      calls.map((call) => ({ ...promptOf(call), log: call.sheet, eventId: call.call })),
    );
    return {
      label: calls[0]?.label ?? 'Tests',
      entries: [...entriesOf(played), ...closingEntries(party, calls)],
    };
  },
);

export function testPrompt({ system, rules }: CharacterView, test: CalledTest): Prompt {
  const { purpose, ifFailed } = test;
  const called = coerce(system.tests.called, test.called);
  const cost = ifFailed ? { action: ifFailed.action, input: ifFailed.input ?? {} } : null;
  const what = system.tests.describe(called, rules.options);
  return {
    label: purpose || 'Test',
    detail: ifFailed ? `${what}, or ${ifFailed.label}` : what,
    action: 'takeTest',
    input: { ...called, purpose, ifFailed: cost },
  };
}

/** The app rolls for the foes at once. The characters are asked, unless the GM `rollsForAll`. */
export const callTestBatch = defineBatch(
  'callTest',
  function* (table, party: LogId, test: CalledTest, logs: LogId[], rollsForAll: boolean) {
    const view = table.view(logs[0] ?? '');
    if (!view) return { label: '', entries: [] };
    const prompt = testPrompt(view, test);
    const { label, detail, input } = prompt;

    const isAsked = (log: LogId): boolean => !rollsForAll && kindOf(log) === 'sheet';
    const played = yield* table.takeAll(
      logs
        .filter((log) => !isAsked(log))
        .map((log) => ({ log, action: 'takeTest', input, isRolledByApp: kindOf(log) === 'foe' })),
    );
    const effects = callingEffects(`test:${nextName(table, party)}`, prompt, logs.filter(isAsked));
    const content = { summary: `${label} called for: ${detail}`, effects };
    return {
      label,
      entries: [...entriesOf(played), ...(effects.length > 0 ? [{ log: party, content }] : [])],
    };
  },
);
