import { Dices, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { kindOf, type LogId } from '../../log/ids';
import { startBatch } from '../../store/commands/runs';
import { tableNow } from '../../store/state';
import { answerBatch, dismissBatch } from '../../table/attacks/answer';
import { partyOf, systemOf } from '../../table/attacks/batch';
import { needsTargets, type Posted } from '../../table/attacks/post';
import { logOf } from '../../table/attacks/targets';
import { characterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { reportBlow } from '../party/turn-report';

/** `home` is the board's party, or the sheet that the blows are aimed at. */
export function WaitingBlows({ home, blows }: { home: LogId; blows: Posted[] }): ReactNode {
  const party = partyOf(tableNow(), home);
  const { attacks } = systemOf(home);

  return blows.map((posted) => {
    const { id, by, aimed } = posted;
    const names = aimed.flatMap(({ target }) => {
      const log = logOf(tableNow(), party, target);
      return (log && characterView(tableNow(), log)?.character.name) || [];
    });
    const title = `Roll ${by.attacker || 'the GM'}’s hit${kindOf(home) === 'party' ? ` on ${names.join(', ')}` : ''}`;
    const hits = aimed.flatMap(({ blow }) =>
      blow.hits.map((hit) => attacks.hitInWords(hit, blow.threat)),
    );
    const roll = async (): Promise<void> => {
      const saved = await startBatch(answerBatch(home, id, {}), 'app');
      if (saved?.wasSaved) reportBlow(saved);
    };
    return (
      <div key={id} className="flex gap-1.5 text-sm">
        <Button
          once
          look="primary"
          className="min-w-0 grow"
          disabled={needsTargets(posted)}
          onClick={roll}
        >
          <Dices aria-hidden size="1.1em" className="shrink-0" />
          <span className="min-w-0 text-left">
            {title} <span className="block text-xs font-normal">{hits.join(' · ')}</span>
          </span>
        </Button>
        <Button
          once
          aria-label={`Dismiss: ${hits[0] ?? title}`}
          onClick={() => startBatch(dismissBatch(home, id), 'app')}
        >
          <X aria-hidden />
        </Button>
      </div>
    );
  });
}
