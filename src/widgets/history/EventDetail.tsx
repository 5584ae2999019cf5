import type { ReactNode } from 'react';
import { apply } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import type { Step } from '../../engine/status';
import type { System } from '../../engine/system';
import { characterShape, nameField, type Character } from '../../log/records/character';
import { isUnderstood } from '../../log/entry';
import type { Revision } from '../../log/revision';
import { DialogHeader } from '../../ui/Dialog';
import { Hint } from '../../ui/Page';
import { Outcome } from '../runs/Outcome';
import { changesInWords } from '../../log/describe';
import { marksOf, signatureOf } from './EventRow';

interface EventDetailProps {
  entry: Revision;
  /** The event as it was first written. */
  first?: Revision;
  who?: string;
  /** With both of these, a change that no rule made is spelt out. */
  system?: System;
  before?: Data;
}

/** What happened, its working, and who wrote it. Goes inside a bare `Dialog`. */
export function EventDetail(props: EventDetailProps): ReactNode {
  const { entry, first = entry, who, system, before } = props;
  if (!isUnderstood(entry)) {
    return (
      <>
        <DialogHeader title={entry.summary} />
        <p>
          A newer version of Fleshwound wrote this. It is kept and passed on, and will count on this
          sheet once the app is updated.
        </p>
        <Hint>{signatureOf(first)}</Hint>
      </>
    );
  }

  const steps =
    entry.steps ?? (system && before?.present ? edits(system, before as Character, entry) : []);
  const [mark] = marksOf(entry);
  return (
    <>
      <Outcome content={{ ...entry, steps }} caption={who} />
      {entry.note && <p>{entry.note}</p>}
      <div>
        {first.id !== entry.id && <Hint>Entered · {signatureOf(first)}</Hint>}
        <Hint>
          {mark ?? (first.id === entry.id ? 'Entered' : 'Restored')} · {signatureOf(entry)}
        </Hint>
      </div>
    </>
  );
}

function edits(system: System, before: Character, { effects }: Revision): Step[] {
  const after = apply(characterShape(system), before, effects);
  return [
    ...changesInWords(nameField, before.name, after.name),
    ...changesInWords(system.sheet, before.sheet, after.sheet),
    ...changesInWords(system.options, before.rules.options, after.rules.options),
  ];
}
