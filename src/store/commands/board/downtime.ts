/** Time passing for the whole party at once, so that everyone stays on the same day. */
import type { Data } from '../../../engine/fields';
import type { Prompt } from '../../../engine/status';
import { counted } from '../../../engine/words';
import type { LogId } from '../../../log/ids';
import { fightEndDrafts } from './fight';
import type { Job, Played } from '../runner';
import { newId, type Draft } from '../../command';
import { draftOf } from '../actions';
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

function draftsOf({ party, clearsFoes }: Downtime, played: Played[], span?: string): Draft[] {
  const days = daysPassed(played);
  if (!span && days === 0) return [];
  const summary = span ?? `${counted(days, 'day')} passed`;
  return [
    ...(partyRecord(party)?.fight ? fightEndDrafts(party, clearsFoes) : []),
    ...played.map(({ deed, result }) => draftOf(deed, result)),
    { log: party, content: { summary, effects: [['add', ['days'], days]] } },
  ];
}

export function shortSpanJob(downtime: Downtime, { label, action, input }: Prompt): Job {
  return {
    label,
    moves: Object.keys(downtime.care).map((log) => ({ log, action, input, eventId: newId() })),
    drafts: (played) => draftsOf(downtime, played, label),
  };
}

/**
 * `healed` lasts until the last who can heal has done so. Where one patient's rest stops early,
 * for an infection say, the days are played again up to there for everyone, with the same dice.
 */
export function daysJob(downtime: Downtime, span: number | 'healed'): Job {
  const length: Data = span === 'healed' ? { untilHealed: true } : { days: span };
  return {
    label: 'Pass time',
    moves: Object.entries(downtime.care).map(([log, care]) => ({
      log,
      action: 'passDays',
      input: { ...care, ...length },
      eventId: newId(),
    })),
    drafts: (played) => draftsOf(downtime, played),
    revise(played) {
      const stops = played.filter((each) => wasInterrupted(each, span));
      const days = Math.min(daysPassed(played), ...stops.map(({ result }) => result.days));
      const isShort = stops.length > 0 && days !== span;
      return days > 0 && (isShort || span === 'healed') ? daysJob(downtime, days) : undefined;
    },
  };
}

function wasInterrupted({ deed, result }: Played, span: number | 'healed'): boolean {
  const { recovery } = deed.system;
  const { options } = deed.situation;
  if (result.sheet.dead) return false;
  if (span !== 'healed') return result.days < span;
  return (
    !recovery.isHealed(result.sheet, options) &&
    !recovery.hopeless(result.sheet, options, deed.input)
  );
}
