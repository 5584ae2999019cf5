import { useMemo, type ReactNode } from 'react';
import { counted } from '../../engine/words';
import { isAboutReplay } from '../../log/doubt';
import type { LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { startBatch, type WhoseDice } from '../../store/commands/runs';
import { useStore } from '../../store/state';
import { firstDoubt, playingAgain, type OpenDoubt } from '../../table/settle/answers';
import { Button, ButtonRow } from '../../ui/Button';
import { Hint, Panel } from '../../ui/Page';
import { notify } from '../../ui/Toast';
import { useEvents } from '../history/use-events';
import { AnswerButton } from './AnswerButton';

export function Doubts({ log, events }: { log: LogId; events: LogEvent[] }): ReactNode {
  const count = useStore(({ snapshots }) => snapshots[log]?.doubts ?? 0);
  const doubt = useMemo(() => firstDoubt(events), [events]);
  if (!doubt || count === 0) return null;
  return (
    <Panel title={`${counted(count, 'question')} to answer`}>
      <div aria-live="polite">
        <p className="font-semibold">{doubt.title}</p>
        <Hint>{doubt.detail}</Hint>
      </div>
      {isAboutReplay(doubt) && <PlayAgain doubt={doubt} />}
      {doubt.answers.map((answer, index) => (
        <AnswerButton key={`${doubt.copy.standing.id} ${index}`} {...{ doubt, answer }} />
      ))}
    </Panel>
  );
}

function PlayAgain({ doubt }: { doubt: OpenDoubt }): ReactNode {
  async function play(dice: WhoseDice): Promise<void> {
    const saved = await startBatch(playingAgain(doubt), dice);
    const { summary, outcome } = saved?.entries[0]?.content ?? {};
    if (saved?.wasSaved) notify(`${summary}: ${outcome?.label}`);
  }
  return (
    <ButtonRow>
      {doubt.kind === 'die' && (
        <Button once onClick={() => play('mine')}>
          Use my dice
        </Button>
      )}
      <Button once look="primary" onClick={() => play('app')}>
        {doubt.kind === 'die' ? 'Roll and apply' : 'Apply it'}
      </Button>
    </ButtonRow>
  );
}

/** For a log that has no Log tab, such as a party's. It is read only while it has a doubt. */
export function DoubtsOn({ log }: { log: LogId }): ReactNode {
  const hasAny = useStore(({ snapshots }) => (snapshots[log]?.doubts ?? 0) > 0);
  return hasAny && <ReadDoubts log={log} />;
}

function ReadDoubts({ log }: { log: LogId }): ReactNode {
  const { events = [] } = useEvents(log, true);
  return <Doubts log={log} events={events} />;
}
