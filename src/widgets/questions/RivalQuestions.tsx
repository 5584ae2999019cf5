/** The questions about two tellings of one event. */
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { actionOf } from '../../engine/system';
import { branchesOf, type Copy } from '../../log/copies';
import { takesEffect } from '../../log/entry';
import type { LogEvent } from '../../log/fold';
import { systemIdOf } from '../../log/ids';
import type { OpenQuestion } from '../../log/questions';
import type { Revision } from '../../log/revision';
import {
  choosingBranch,
  choosingCopies,
  leaving,
  removing,
  restoring,
  type Answer,
} from '../../store/commands/reviews';
import { loadedSystem } from '../../systems/registry';
import { Hint } from '../../ui/Page';
import { signatureOf } from '../history/EventRow';
import { describeInput } from '../pad/inputs';
import { Steps } from '../Steps';
import { AnswerChoice, Asking } from './Answers';
import { resultsOf, whose, whenInWords } from './words';

/** "Hit to the torso (13 · Impact): Serious injury". */
function telling(revision: Revision): string {
  const { log, cause, summary } = revision;
  const system = loadedSystem(systemIdOf(log));
  const action = system && cause && actionOf(system, cause.action);
  const input = action && describeInput(action.input, cause.input);
  return [input ? `${summary} (${input})` : summary, resultsOf(revision)]
    .filter(Boolean)
    .join(': ');
}

export function DuplicateQuestion({
  event,
  other,
}: {
  event: LogEvent;
  other: Revision;
}): ReactNode {
  const { entry } = event;
  const [same, change] = useMemo(
    (): [Answer, Answer] => [leaving(event), entry.undone ? restoring(event) : removing(event)],
    [event, entry],
  );
  return (
    <>
      {entry.undone ? (
        <Asking title="Did this happen at all?">
          It was entered twice, and then each copy was removed on a different device.
        </Asking>
      ) : (
        <Asking title="Was this entered twice?">
          These look alike, and were entered on two devices that had not heard from each other.
        </Asking>
      )}
      <Steps
        steps={[other, entry].map((each) => ({ label: telling(each), value: signatureOf(each) }))}
      />
      <AnswerChoice
        label={entry.undone ? 'Yes, it happened once' : 'Yes, remove the second'}
        answer={change}
      />
      <AnswerChoice
        label={entry.undone ? 'No, leave both out' : 'No, both happened'}
        answer={same}
      />
    </>
  );
}

function changeInWords(branch: Revision): string {
  if (branch.movedAs) return branch.note ?? 'Moved to someone else';
  if (branch.undone) return 'Removed';
  return branch.retimed ? `${telling(branch)} (${whenInWords(branch.retimed)})` : telling(branch);
}

export function ForkQuestion({ event, copy }: { event: LogEvent; copy: Copy }): ReactNode {
  const [choices, setChoices] = useState<[Revision, Answer | undefined][]>([]);
  useEffect(() => {
    const choose = async (branch: Revision): Promise<[Revision, Answer | undefined]> => [
      branch,
      await choosingBranch(event, copy, branch),
    ];
    void Promise.all(branchesOf(copy).map(choose)).then(setChoices);
  }, [event, copy]);
  return (
    <>
      <Asking title={`Which is right for “${copy.first.summary}”?`}>
        Two people changed it while their devices were apart. It was first entered as{' '}
        {telling(copy.first)}.
      </Asking>
      {choices.map(([branch, answer]) =>
        answer ? (
          <AnswerChoice
            key={branch.id}
            label={`Use ${whose(branch)} change`}
            detail={changeInWords(branch)}
            answer={answer}
          />
        ) : (
          <Hint key={branch.id}>
            Only the GM can choose {whose(branch)} change, as it would alter another sheet.
          </Hint>
        ),
      )}
    </>
  );
}

export function CopiesQuestion({ question }: { question: OpenQuestion }): ReactNode {
  const { event, affected } = question;
  const choices = useMemo(
    () =>
      question.event.copies
        .filter(({ standing }) => takesEffect(standing))
        .map((copy) => ({ copy, answer: choosingCopies(question, copy.first.device) })),
    [question],
  );
  return (
    <>
      <Asking title={`Whose “${event.entry.summary}” counts?`}>
        Two devices played it {whenInWords(event.when)}, and it went differently on each. It counts
        only once.
        {affected.length > 1 && ' The answer also serves for what both played after it.'}
      </Asking>
      {choices.map(({ copy, answer }) => (
        <AnswerChoice
          key={copy.first.id}
          label={`Use ${whose(copy.first)}`}
          detail={resultsOf(copy.standing)}
          answer={answer}
        />
      ))}
    </>
  );
}
