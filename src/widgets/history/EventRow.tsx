import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { isUnderstood, type Aside, type Mark } from '../../log/entry';
import type { Revision } from '../../log/revision';
import { actorOf, blowOf } from './story';

const MARK_NAMES: Record<Mark, string> = {
  'by hand': 'Set by hand',
  overruled: 'Overruled',
  corrected: 'Corrected',
  moved: 'Moved',
  kept: 'Kept as played',
  recalculated: 'Played again',
};

const ASIDES: Record<Aside, string> = {
  copy: 'Counted already',
  early: 'Not counted until the GM gets there',
  absent: 'Not counted: they had left by then',
};

const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** "Sam · 3 May 2027, 20:14". */
export function signatureOf({ author, time }: Revision): string {
  const date = new Date(time);
  return [author, !Number.isNaN(date.getTime()) && dayAndTime.format(date)]
    .filter(Boolean)
    .join(' · ');
}

export function marksOf(entry: Revision): string[] {
  if (!isUnderstood(entry)) return ['From a newer version'];
  if (entry.undone) return [entry.mark === 'moved' ? 'Moved away' : 'Undone'];
  if (entry.aside) return [ASIDES[entry.aside]];
  return entry.mark && Object.hasOwn(MARK_NAMES, entry.mark) ? [MARK_NAMES[entry.mark]] : [];
}

interface EventRowProps {
  entry: Revision;
  /** The event as it was first written, which gives its author and time. */
  first?: Revision;
  /** Put before the summary, such as which day of a rest it is. */
  who?: string;
  /** It stands for several events, which a tap lists. */
  unfolds?: boolean;
  onOpen: () => void;
}

/** One line of a log. Goes inside a list. */
export function EventRow(props: EventRowProps): ReactNode {
  const { entry, first = entry, who, unfolds, onOpen } = props;
  const { outcome, note } = isUnderstood(entry) ? entry : ({} as Partial<Revision>);
  const marks = [...marksOf(entry), ...(entry.doubt ? ['In question'] : [])];
  const story = isUnderstood(entry) && [actorOf(entry), blowOf(entry)].filter(Boolean).join(' · ');
  const isStruck = entry.undone || entry.aside !== undefined;
  return (
    <li className="border-t border-line/30">
      <button
        type="button"
        aria-haspopup={unfolds ? undefined : 'dialog'}
        aria-expanded={unfolds ? false : undefined}
        className="block min-h-11 w-full py-1.5 text-left"
        onClick={onOpen}
      >
        <span
          className={clsx(
            'flex flex-wrap justify-between gap-x-3',
            isStruck && 'text-soft line-through',
          )}
        >
          <span className="min-w-0">{who ? `${who} · ${entry.summary}` : entry.summary}</span>{' '}
          <span
            data-severity={isStruck ? undefined : outcome?.severity}
            className={clsx('ml-auto min-w-0 font-semibold', !isStruck && 'text-tone')}
          >
            {outcome?.label}
          </span>
        </span>{' '}
        {story && <span className="block text-sm">{story} </span>}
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
