import { useId, type ReactNode } from 'react';
import type { AnySheet } from '../../engine/action';
import { changesInWords } from '../../log/describe';
import { counted } from '../../engine/words';
import type { DoubtAnswer } from '../../log/doubt';
import { giveAnswer, previewAnswer } from '../../store/commands/doubts';
import { tableNow } from '../../store/state';
import type { OpenDoubt } from '../../table/settle/answers';
import { characterView, type CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/Page';
import { useAsync } from '../../ui/use-async';
import { announce } from '../UndoButtons';

const MOST_CHANGES_SHOWN = 3;

/** These only keep a record of the damage that other fields count. */
const RECORDS_OF_DAMAGE = new Set(['scars', 'injuries']);

/** The status that an answer leaves, and then a line for each change from the sheet as it is now. */
function whatItLeaves({ system, character, rules }: CharacterView, sheet: AnySheet): string[] {
  const changes = Object.entries(system.sheet.fields)
    .filter(([name]) => !RECORDS_OF_DAMAGE.has(name))
    .flatMap(([name, field]) =>
      changesInWords(field, character.sheet[name] ?? null, sheet[name] ?? null, field.label),
    )
    .map(({ label, value }) => `${label} ${value}`);
  const more = changes.length - MOST_CHANGES_SHOWN;
  const status = `${character.name}: ${system.status(sheet, rules.options).headline}`;
  return [
    changes.length > 0 ? status : `${status}, as the sheet is now`,
    ...changes.slice(0, MOST_CHANGES_SHOWN),
    ...(more > 0 ? [`and ${counted(more, 'more change')}`] : []),
  ];
}

interface AnswerButtonProps {
  doubt: OpenDoubt;
  answer: DoubtAnswer;
}

/** One answer, with what it leaves beneath it. */
export function AnswerButton({ doubt, answer }: AnswerButtonProps): ReactNode {
  const id = useId();
  // If storage fails the banner says so, and the answer can still be given.
  const { value: leaves } = useAsync(async () => {
    const { record, doubts } = await previewAnswer(doubt, answer);
    const view = record.sheet && characterView(tableNow(), doubt.copy.first.log);
    if (!view) return undefined;
    const sheet = record.sheet as AnySheet;
    const follows = doubts >= view.doubts ? ['Another question follows.'] : [];
    const text = [...whatItLeaves(view, sheet), ...follows].join('\n');
    return { text, isDeadly: sheet.dead && !view.status.dead };
  }, [doubt, answer]);

  function give(): Promise<void> {
    const saving = giveAnswer(doubt, answer);
    return announce(
      'Answered',
      saving.then((wasSaved) => (wasSaved ? answer.label : undefined)),
    );
  }

  return (
    <div className="flex flex-col gap-1 rounded-xl bg-page p-2">
      <Button once aria-describedby={id} onClick={give}>
        {answer.label}
      </Button>
      <div id={id} className="px-1 text-sm whitespace-pre-line text-soft">
        {leaves?.isDeadly ? <Problem>{leaves.text}</Problem> : leaves?.text}
      </div>
    </div>
  );
}
