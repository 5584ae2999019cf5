import { useMemo, type ReactNode } from 'react';
import { isData, type Data, type Field, type Json } from '../../engine/fields';
import type { LogEvent } from '../../log/fold';
import { isTrack, type Clash } from '../../log/hand-edits';
import { settlingClash } from '../../store/commands/reviews';
import { useStore } from '../../store/state';
import { changesInWords, valueInWords } from '../history/changes';
import { AnswerChoice, Asking } from './Answers';
import { whose } from './words';

/** A party is known by its name, and a table is too long to quote. */
function inWords(clash: Clash, value: Json): string {
  const { field, was, mine, theirs } = clash;
  if (isData(was) && (mine === null || theirs === null)) return rowInWords(field, was, value);
  if (value === null || value === '') return 'none';
  if (typeof value === 'object') return 'as that device had it';
  const name = typeof value === 'string' && useStore.getState().snapshots[value]?.record.name;
  return typeof name === 'string' ? name : valueInWords(field, value);
}

/** For what one device removed and the other changed: "Iron Jaw, Test modifier 0 → 10". */
function rowInWords(field: Field, was: Data, now: Json): string {
  const name = typeof was.name === 'string' && was.name ? was.name : valueInWords(field, was);
  if (now === null) return `${name}, removed`;
  const changes = changesInWords(field, was, now).map(({ label, value }) => `${label} ${value}`);
  return [name, ...changes].join(', ');
}

export function ClashQuestion({
  event,
  clashes,
}: {
  event: LogEvent;
  clashes: Clash[];
}): ReactNode {
  const answers = useMemo(
    () => ({
      mine: settlingClash(event, clashes, 'mine'),
      theirs: settlingClash(event, clashes, 'theirs'),
      both: settlingClash(event, clashes, 'both'),
    }),
    [event, clashes],
  );
  const list = (pick: (clash: Clash) => Json): string =>
    clashes.map((clash) => `${clash.label}: ${inWords(clash, pick(clash))}`).join('; ');
  return (
    <>
      <Asking title="Which value is right?">
        This was changed on two devices that had not heard from each other. Before that it was{' '}
        {list(({ was }) => was)}.
      </Asking>
      <AnswerChoice
        label={`Use ${whose(event.copy.first)} change`}
        detail={list(({ mine }) => mine)}
        answer={answers.mine}
      />
      {clashes.some(({ mine, theirs }) => mine !== theirs) && (
        <AnswerChoice
          label="Use the other change"
          detail={list(({ theirs }) => theirs)}
          answer={answers.theirs}
        />
      )}
      {clashes.every(({ field }) => isTrack(field)) && (
        <AnswerChoice label="Count both changes" answer={answers.both} />
      )}
    </>
  );
}
