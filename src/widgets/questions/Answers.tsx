import { useEffect, useState, type ReactNode } from 'react';
import type { AnySheet } from '../../engine/action';
import type { Data } from '../../engine/fields';
import type { Character } from '../../log/character';
import type { LogId } from '../../log/ids';
import { giveAnswer, recordIfAnswered, type Answer } from '../../store/commands/reviews';
import { characterView } from '../../store/views';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/Page';
import { notify } from '../../ui/Toast';
import { changesInWords } from '../history/changes';

export function Asking({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div aria-live="polite">
      <p className="font-semibold">{title}</p>
      <Hint>{children}</Hint>
    </div>
  );
}

const MOST_CHANGES_SHOWN = 4;

/** "Leaves Evan Acute. Blood loss 0 → 9", beside the sheet as it is now. */
export function whatItLeaves(log: LogId, sheet: AnySheet): string | undefined {
  const view = characterView(log);
  if (!view) return undefined;
  const { system, character, rules } = view;
  const changes = changesInWords(system.sheet, character.sheet, sheet).map(
    ({ label, value }) => `${label} ${value}`,
  );
  const more = changes.length - MOST_CHANGES_SHOWN;
  const listed = [...changes.slice(0, MOST_CHANGES_SHOWN), ...(more > 0 ? [`${more} more`] : [])];
  const status = `${character.name}: ${system.status(sheet, rules.options).headline}`;
  return changes.length > 0 ? `${status}. ${listed.join('; ')}` : `${status}, as the sheet is now`;
}

interface ChoiceProps {
  label: string;
  /** What the answer says happened. */
  detail?: string;
  /** Where it leaves the character. */
  leaves?: string;
  isDeadly?: boolean;
  onClick: () => void;
}

/** One answer, as a wide button that says what it leaves. */
export function Choice({ label, detail, leaves, isDeadly, onClick }: ChoiceProps): ReactNode {
  return (
    <Button once className="flex-col items-start! gap-0.5! py-2 text-left!" onClick={onClick}>
      <span className="leading-tight text-accent">{label}</span>{' '}
      {detail && <span className="text-sm font-normal">{detail} </span>}
      <span
        data-severity={isDeadly ? 4 : undefined}
        className={isDeadly ? 'text-sm text-tone' : 'text-sm font-normal text-soft'}
      >
        {leaves}
      </span>
    </Button>
  );
}

/** `answer` must be the same object from one drawing to the next, since its preview folds the log. */
export function AnswerChoice({
  answer,
  ...words
}: Pick<ChoiceProps, 'label' | 'detail'> & { answer: Answer }): ReactNode {
  const [record, setRecord] = useState<Data>();
  useEffect(() => {
    let isWanted = true;
    // If storage fails the banner says so, and the answer can still be given.
    recordIfAnswered(answer).then(
      (left) => isWanted && setRecord(left),
      () => {},
    );
    return () => void (isWanted = false);
  }, [answer]);
  const { sheet } = (record ?? {}) as Partial<Character>;

  async function give(): Promise<void> {
    if (await giveAnswer(answer)) notify(`Answered: ${words.label}`);
  }
  return (
    <Choice
      {...words}
      leaves={sheet && whatItLeaves(answer.log, sheet)}
      isDeadly={sheet?.dead}
      onClick={give}
    />
  );
}
