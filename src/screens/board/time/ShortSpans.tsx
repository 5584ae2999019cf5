import { useState, type ReactNode } from 'react';
import type { Action } from '../../../engine/action';
import type { Prompt } from '../../../engine/status';
import type { System } from '../../../engine/system';
import { whyBlocked } from '../../../store/commands/board/downtime';
import { mayTake } from '../../../store/commands/runner';
import type { CharacterView } from '../../../store/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Form } from '../../../ui/Form';
import { FieldsEditor } from '../../../widgets/form/FieldEditor';

interface ShortSpansProps {
  system: System;
  patients: CharacterView[];
  onPass: (span: Prompt) => unknown;
}

/** The system's ways to pass less than a day. One that names no length asks for it. */
export function ShortSpans({ system, patients, onPass }: ShortSpansProps): ReactNode {
  const [asking, setAsking] = useState<Prompt>();
  const open = Object.entries(system.actions)
    .filter(([, { menu, time }]) => menu === 'recovery' && time === 'longer')
    .map(([action, { label }]): Prompt => ({ action, label }));
  // It may leave out someone to whom it means nothing, but not someone for whom time cannot pass.
  const spans = [
    ...system.recovery.shortSpans.map((span): Prompt => ({
      label: span.label,
      action: 'passHours',
      input: 'minutes' in span ? { ...span.care, minutes: span.minutes } : undefined,
    })),
    ...open,
  ].filter(
    (span) =>
      patients.some((view) => mayTake(view, span)) &&
      patients.every((view) => mayTake(view, span) || !whyBlocked(view)),
  );
  const actionFor = (span: Prompt): Action => system.actions[span.action] as Action;

  function choose(span: Prompt): void {
    const { initial } = actionFor(span).input;
    if (span.input || Object.keys(initial).length === 0) onPass(span);
    else setAsking({ ...span, input: initial });
  }

  function pass(span: Prompt): void {
    const sheet = patients[0]?.character.sheet;
    const title = sheet && actionFor(span).title?.(span.input ?? {}, sheet);
    setAsking(undefined);
    onPass({ ...span, label: title ?? span.label });
  }

  return (
    <>
      <ButtonRow className="text-sm empty:hidden">
        {spans.map((span) => (
          <Button key={span.label} once onClick={() => choose(span)}>
            {span.label}
          </Button>
        ))}
      </ButtonRow>
      {asking && (
        <Dialog title={asking.label} onClose={() => setAsking(undefined)}>
          <Form onSubmit={() => pass(asking)}>
            <FieldsEditor
              field={actionFor(asking).input}
              value={asking.input ?? {}}
              onChange={(input) => setAsking({ ...asking, input })}
            />
            <Button once type="submit" look="primary">
              Pass this time
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
