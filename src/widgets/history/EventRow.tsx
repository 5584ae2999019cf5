import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { isUnderstood, type Entry, type Mark } from '../../log/entry';

const MARK_NAMES: Record<Mark, string> = {
  'by hand': 'Set by hand',
  overruled: 'Overruled',
  corrected: 'Corrected',
  moved: 'Moved',
  kept: 'Kept as played',
  recalculated: 'Recalculated',
};

const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** "Sam · 3 May 2027, 20:14". */
export function signatureOf({ author, time }: Entry): string {
  const date = new Date(time);
  return [author, !Number.isNaN(date.getTime()) && dayAndTime.format(date)]
    .filter(Boolean)
    .join(' · ');
}

export function marksOf(entry: Entry): string[] {
  if (!isUnderstood(entry)) return ['From a newer version'];
  if (entry.undone) return [entry.mark === 'moved' ? 'Moved away' : 'Undone'];
  return entry.mark && Object.hasOwn(MARK_NAMES, entry.mark) ? [MARK_NAMES[entry.mark]] : [];
}

interface EventRowProps {
  entry: Entry;
  /** The event as it was first written, which gives its author and time. */
  first?: Entry;
  /** Whose event it is, in a log of several characters. */
  who?: string;
  needsReview?: boolean;
  onOpen: () => void;
}

/** One line of a log. Goes inside a list. */
export function EventRow(props: EventRowProps): ReactNode {
  const { entry, first = entry, who, needsReview, onOpen } = props;
  const { outcome, note } = isUnderstood(entry) ? entry : ({} as Partial<Entry>);
  const marks = [...marksOf(entry), ...(needsReview ? ['To review'] : [])];
  return (
    <li className="border-t border-line/30">
      <button
        type="button"
        aria-haspopup="dialog"
        className="block min-h-11 w-full py-1.5 text-left"
        onClick={onOpen}
      >
        <span
          className={clsx(
            'flex flex-wrap justify-between gap-x-3',
            entry.undone && 'text-soft line-through',
          )}
        >
          <span className="min-w-0">{who ? `${who} · ${entry.summary}` : entry.summary}</span>{' '}
          <span
            data-severity={entry.undone ? undefined : outcome?.severity}
            className={clsx('ml-auto min-w-0 font-semibold', !entry.undone && 'text-tone')}
          >
            {outcome?.label}
          </span>
        </span>{' '}
        {note && <span className="block text-sm">{note} </span>}
        <span className="block text-sm text-soft">
          {marks.map((mark) => (
            <span key={mark} className="font-semibold text-accent">
              {mark} ·{' '}
            </span>
          ))}
          {signatureOf(first)}
        </span>
      </button>
    </li>
  );
}
