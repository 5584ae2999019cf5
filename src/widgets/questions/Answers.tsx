import { useEffect, useId, useState, type ReactNode } from 'react';
import type { AnySheet } from '../../engine/action';
import type { Data } from '../../engine/fields';
import { counted } from '../../engine/words';
import type { Character } from '../../log/records/character';
import type { LogId } from '../../log/ids';
import { giveAnswer, recordIfAnswered, type Answer } from '../../store/commands/reviews';
import { tableNow } from '../../store/state';
import { characterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { Hint, Problem } from '../../ui/Page';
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

const MOST_CHANGES_SHOWN = 3;

/** These only keep a record of the damage that other fields count. */
const RECORDS_OF_DAMAGE = new Set(['scars', 'injuries']);

/** The status that an answer leaves, and then a line for each change from the sheet as it is now. */
export function whatItLeaves(log: LogId, sheet: AnySheet): string | undefined {
  const view = characterView(tableNow(), log);
  if (!view) return undefined;
  const { system, character, rules } = view;
  const changes = Object.entries(system.sheet.fields)
    .filter(([name]) => !RECORDS_OF_DAMAGE.has(name))
    .flatMap(([name, field]) =>
      changesInWords(field, character.sheet[name] ?? null, sheet[name] ?? null, field.label),
    )
    .map(({ label, value }) => `${label} ${value}`);
  const more = changes.length - MOST_CHANGES_SHOWN;
  const listed = [
    ...changes.slice(0, MOST_CHANGES_SHOWN),
    ...(more > 0 ? [`and ${counted(more, 'more change')}`] : []),
  ];
  const status = `${character.name}: ${system.status(sheet, rules.options).headline}`;
  return changes.length > 0 ? [status, ...listed].join('\n') : `${status}, as the sheet is now`;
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

/** One answer, with what it leaves beneath it. */
export function Choice({ label, detail, leaves, isDeadly, onClick }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <div className="flex flex-col gap-1 rounded-xl bg-page p-2">
      <Button once aria-describedby={id} onClick={onClick}>
        {label}
      </Button>
      <div id={id} className="px-1 text-sm">
        {detail && <p>{detail}</p>}
        {isDeadly ? (
          <Problem>{leaves}</Problem>
        ) : (
          <p className="whitespace-pre-line text-soft">{leaves}</p>
        )}
      </div>
    </div>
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
      isDeadly={sheet?.dead && !characterView(tableNow(), answer.log)?.status.dead}
      onClick={give}
    />
  );
}
