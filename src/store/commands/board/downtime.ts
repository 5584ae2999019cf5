/** Time passing for the whole party at once, so that everyone stays on the same day. */
import type { Data } from '../../../engine/fields';
import type { Prompt } from '../../../engine/status';
import { counted } from '../../../engine/words';
import type { LogId } from '../../../log/ids';
import { fightEndEntries } from './fight';
import type { Batch, Played } from '../runner';
import { newId, type NewEntry } from '../../command';
import { entryOf } from '../actions';
import { partyRecord, type CharacterView } from '../../views';

export interface Downtime {
  party: LogId;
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
  { party, clearsFoes }: Downtime,
  played: Played[],
  span?: string,
): NewEntry[] {
  const days = daysPassed(played);
  if (!span && days === 0) return [];
  const summary = span ?? `${counted(days, 'day')} passed`;
  return [
    ...(partyRecord(party)?.fight ? fightEndEntries(party, clearsFoes) : []),
    ...played.map(({ request, result }) => entryOf(request, result)),
    { log: party, content: { summary, effects: [['add', ['days'], days]] } },
  ];
}

export function shortSpanBatch(downtime: Downtime, { label, action, input }: Prompt): Batch {
  return {
    label,
    moves: Object.keys(downtime.care).map((log) => ({ log, action, input, eventId: newId() })),
    newEntries: (played) => entriesOfSpan(downtime, played, label),
  };
}

/**
 * `healed` lasts until the last who can heal has done so. Where one patient's rest stops early,
 * for an infection say, the days are played again up to there for everyone, with the same dice.
 */
export function daysBatch(downtime: Downtime, span: number | 'healed'): Batch {
  const length: Data = span === 'healed' ? { untilHealed: true } : { days: span };
  return {
    label: 'Pass time',
    moves: Object.entries(downtime.care).map(([log, care]) => ({
      log,
      action: 'passDays',
      input: { ...care, ...length },
      eventId: newId(),
    })),
    newEntries: (played) => entriesOfSpan(downtime, played),
    revise(played) {
      const stops = played.filter((each) => wasInterrupted(each, span));
      const days = Math.min(daysPassed(played), ...stops.map(({ result }) => result.days));
      const isShort = stops.length > 0 && days !== span;
      return days > 0 && (isShort || span === 'healed') ? daysBatch(downtime, days) : undefined;
    },
  };
}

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
