import { useMemo, type ReactNode } from 'react';
import { counted } from '../../engine/words';
import type { LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { firstQuestion, type OpenQuestion } from '../../log/questions';
import { useStore } from '../../store/state';
import { Panel } from '../../ui/Page';
import { useEvents } from '../history/use-events';
import { ClashQuestion } from './ClashQuestion';
import { CopiesQuestion, DuplicateQuestion, ForkQuestion } from './RivalQuestions';
import { StaleQuestion } from './StaleQuestion';
import { TimingQuestion } from './TimingQuestion';

/** Asks the oldest open question, since its answer can settle or raise those after it. */
export function Questions({ log, events }: { log: LogId; events: LogEvent[] }): ReactNode {
  const count = useStore(({ snapshots }) => snapshots[log]?.reviews ?? 0);
  const question = useMemo(() => firstQuestion(events), [events]);
  if (!question || count === 0) return null;
  return (
    <Panel title={`${counted(count, 'question')} to review`}>
      <Question key={`${question.event.entry.id} ${question.review.kind}`} question={question} />
    </Panel>
  );
}

/** For a log that has no Log tab, such as a party's. It is read only while a question is open. */
export function QuestionsOn({ log }: { log: LogId }): ReactNode {
  const isOpen = useStore(({ snapshots }) => (snapshots[log]?.reviews ?? 0) > 0);
  return isOpen && <ReadQuestions log={log} />;
}

function ReadQuestions({ log }: { log: LogId }): ReactNode {
  const { events = [] } = useEvents(log, true);
  return <Questions log={log} events={events} />;
}

function Question({ question }: { question: OpenQuestion }): ReactNode {
  const { review, event } = question;
  switch (review.kind) {
    case 'stale':
      return <StaleQuestion question={question} />;
    case 'duplicate':
    case 'removedTwice':
      return <DuplicateQuestion event={event} other={review.other} />;
    case 'fork':
      return <ForkQuestion event={event} copy={review.copy} />;
    case 'copies':
      return <CopiesQuestion question={question} />;
    case 'clash':
      return <ClashQuestion event={event} clashes={review.clashes} />;
    case 'timing':
      return <TimingQuestion event={event} doubt={review} />;
  }
}
