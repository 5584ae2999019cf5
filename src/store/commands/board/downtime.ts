/** Time passing for the whole party at once, so that everyone stays on the same day. */
import type { Data } from '../../../engine/fields';
import type { Prompt } from '../../../engine/status';
import { counted } from '../../../engine/words';
import type { LogId } from '../../../log/ids';
import { fightEndEntries } from './fight';
import { defineBatch, entriesOf, type Played } from '../runner';
import type { NewEntry } from '../../command';
import { partyRecord, type CharacterView } from '../../views';

export interface Downtime {
  /** For each patient, the input of the system's `day`. */
  care: Record<LogId, Data>;
  /** Where a fight is still running, and so ends. */
  clearsFoes: boolean;
}

export function whyBlocked({ system, character, rules }: CharacterView): string | undefined {
  return system.recovery.blocked(character.sheet, rules.options);
}

export function daysPassed(played: Played[]): number {
  return Math.max(0, ...played.map(({ result }) => result.days));
}

function entriesOfSpan(
  party: LogId,
  { clearsFoes }: Downtime,
  played: Played[],
  span?: string,
): NewEntry[] {
  const days = daysPassed(played);
  if (!span && days === 0) return [];
  const summary = span ?? `${counted(days, 'day')} passed`;
  return [
    ...(partyRecord(party)?.fight ? fightEndEntries(party, clearsFoes) : []),
    ...entriesOf(played),
    { log: party, content: { summary, effects: [['add', ['days'], days]] } },
  ];
}

export const shortSpanBatch = defineBatch(
  'shortSpan',
  function* (table, party: LogId, downtime: Downtime, { label, action, input }: Prompt) {
    const steps = Object.keys(downtime.care).map((log) => ({ log, action, input }));
    return { label, entries: entriesOfSpan(party, downtime, yield* table.takeAll(steps), label) };
  },
);

/**
 * `healed` lasts until the last who can heal has done so. Where one patient's rest stops early,
 * for an infection say, the days are played again up to there for everyone, with the same dice.
 */
export const daysBatch = defineBatch(
  'days',
  function* (table, party: LogId, downtime: Downtime, wanted: number | 'healed') {
    let span = wanted;
    for (;;) {
      const length: Data = span === 'healed' ? { untilHealed: true } : { days: span };
      const played = yield* table.takeAll(
        Object.entries(downtime.care).map(([log, care]) => ({
          log,
          action: 'passDays',
          input: { ...care, ...length },
        })),
      );
      const stops = played.filter((each) => wasInterrupted(each, span));
      const days = Math.min(daysPassed(played), ...stops.map(({ result }) => result.days));
      const isShort = stops.length > 0 && days !== span;
      if (days === 0 || !(isShort || span === 'healed')) {
        return { label: 'Pass time', entries: entriesOfSpan(party, downtime, played) };
      }
      span = days;
      table.rewind();
    }
  },
);

function wasInterrupted({ request, result }: Played, span: number | 'healed'): boolean {
  const { recovery } = request.system;
  const { options } = request.situation;
  if (result.sheet.dead) return false;
  if (span !== 'healed') return result.days < span;
  return (
    !recovery.isHealed(result.sheet, options) &&
    !recovery.hopeless(result.sheet, options, request.input)
  );
}
