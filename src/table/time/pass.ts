/** The one batch that passes time, on a sheet and on the board. */
import type { AnySheet } from '../../engine/action';
import {
  careToday,
  lengthInWords,
  passSpan,
  type Downtime,
  type Passed,
  type Span,
} from '../../engine/downtime/span';
import { endsDay, stretchesOf } from '../../engine/system/pass-time';
import { kindOf, type LogId } from '../../log/ids';
import {
  defineBatch,
  entriesOf,
  type Move,
  type Played,
  type Playing,
  type TableInPlay,
} from '../batch';
import { amendment, byHand } from '../changes';
import type { NewEntry } from '../entries';
import { seatedMembers } from '../party';
import type { Table } from '../table';
import { fightEndEntries } from '../turns/fight';
import { partyRecord } from '../views';
import { downtimeOf, foesLeft, timekeeperOf, type CareChoice } from './downtime';

/** `log` is the sheet or the party whose screen it is. With `clearsFoes`, they go with the fight. */
export const timeBatch = defineBatch(
  'time',
  function* (table, log: LogId, span: Span, clearsFoes: boolean, care?: CareChoice) {
    const keeper = timekeeperOf(table, log);
    const downtime = inSeatOrder(table, downtimeOf(table, log, care), keeper);
    const played: Played[] = [];
    const passed = yield* playSpan(table, downtime, span, played);
    const ending = { label: 'Pass time', notices: passed.stops };
    if (passed.minutes === 0 || kindOf(keeper) !== 'party') {
      return { ...ending, entries: entriesOf(played) };
    }

    const input = { from: downtime.now.minutes, minutes: passed.minutes };
    const foes = yield* table.takeAll(
      foesLeft(table, keeper, clearsFoes).map(({ log: foe }) => ({
        log: foe,
        action: 'leftAlone',
        input,
        isRolledByApp: true,
      })),
    );
    const noted = yield* noteTimeOfTheDead(table, downtime, passed, played);
    const entries = [
      ...(partyRecord(table, keeper)?.fight ? fightEndEntries(table, keeper, clearsFoes) : []),
      ...entriesOf([...played, ...noted, ...foes]),
      calendarEntry(table, keeper, downtime, span, passed),
    ];
    return { ...ending, entries };
  },
);

/** Rolls are asked for, and results listed, in the order of the board's cards. */
function inSeatOrder(table: Table, downtime: Downtime, keeper: LogId): Downtime {
  const seats = kindOf(keeper) === 'party' ? seatedMembers(table, keeper) : [];
  const members = downtime.members.toSorted(
    (one, other) => seats.indexOf(one.id) - seats.indexOf(other.id),
  );
  return { ...downtime, members };
}

function* playSpan(
  table: TableInPlay,
  downtime: Downtime,
  span: Span,
  played: Played[],
): Playing<Passed> {
  const steps = passSpan(downtime, span);
  let next = steps.next();
  while (!next.done) {
    const { member: log, action, input, day } = next.value;
    const taking = table.take({ log, action, input });
    const taken = yield* action === 'passDays' ? onDay(day - downtime.now.day + 1, taking) : taking;
    if (taken) played.push(taken);
    next = steps.next(taken?.result.sheet ?? (table.view(log)?.character.sheet as AnySheet));
  }
  return next.value;
}

/** Tells whoever throws their own dice which day a roll is for. */
function* onDay<Value>(day: number, playing: Playing<Value>): Playing<Value> {
  for (;;) {
    const next = playing.next();
    if (next.done) return next.value;
    const { question } = next.value;
    const label = `Day ${day}: ${question.label}`;
    yield { ...next.value, title: 'Pass time', question: { ...question, label } };
  }
}

function calendarEntry(
  table: Table,
  party: LogId,
  { system, now }: Downtime,
  span: Span,
  passed: Passed,
): NewEntry {
  const days = passed.now.day - now.day;
  const summary = `${lengthInWords(system, span, passed.minutes, days)} passed`;
  const date = passed.now.day - 1;
  const entry = byHand(
    table,
    amendment(party, summary, { days: date, minutes: passed.now.minutes }),
  );
  // The log lists it above the days themselves, so it is dated at their end.
  return days > 0 ? { ...entry, when: { day: date, date } } : entry;
}

/** Notes the time that passes for a member who is dead. Should they prove to be alive, they live it. */
function* noteTimeOfTheDead(
  table: TableInPlay,
  downtime: Downtime,
  passed: Passed,
  played: Played[],
): Playing<Played[]> {
  const { system, now, members } = downtime;
  const careOf = careToday(downtime);
  const stretches = [...stretchesOf(system, now.minutes, passed.minutes)];
  const owed = members.flatMap(({ id: log }) => {
    if (!table.view(log)?.status.dead) return [];
    const lived = played.filter(({ request }) => request.view.log === log);
    return stretches.slice(lived.length).map(({ from, minutes }): Move => {
      const isLast = endsDay(system, { from, minutes });
      const input = { ...careOf(log), from, ...(isLast ? { days: 1 } : { minutes }) };
      return { log, action: isLast ? 'passDays' : 'passHours', input, isForAll: true };
    });
  });
  return yield* table.takeAll(owed);
}
