import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { kindOf, type LogId } from '../../../log/ids';
import { showRun, startBatch } from '../../../store/commands/runs';
import { tableNow } from '../../../store/state';
import { answerBatch, dismissBatch } from '../../../table/attacks/answer';
import { mayBeEntered } from '../../../table/attacks/attacked';
import { systemOf } from '../../../table/attacks/batch';
import { needsTargets, type Posted } from '../../../table/attacks/post';
import { logOf } from '../../../table/attacks/targets';
import { characterView } from '../../../table/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Hint } from '../../../ui/Page';
import { openAnswer } from '../../../widgets/attack/open-answer';

/** A blow that waits for a player's phone, or for the GM's word. It holds nothing up. */
export function WaitingBlow({ party, posted }: { party: LogId; posted: Posted }): ReactNode {
  const { id, by, aimed } = posted;
  const table = tableNow();
  const { attacks } = systemOf(party);
  const names = aimed
    .flatMap(({ target }) => characterView(table, logOf(table, party, target) ?? '') ?? [])
    .map(({ character }) => character.name)
    .join(', ');
  const isAtMember = aimed.some(({ target }) => kindOf(target) === 'sheet');
  const attack = [by.attacker, by.weapon].filter(Boolean).join(' · ');
  const hits = aimed.flatMap(({ blow }) =>
    blow.hits.map((hit) => attacks.hitInWords(hit, blow.threat)),
  );
  const isCounted = mayBeEntered(table, party, posted);
  const dismiss = (): unknown => startBatch(dismissBatch(party, id), 'app');

  function apply(): void {
    if (isAtMember || needsTargets(posted) || attacks.targetsPart) openAnswer(party, posted);
    else void showRun(answerBatch(party, id, {}), 'app');
  }

  if (!names && !needsTargets(posted)) {
    return (
      <div className="flex flex-col gap-1 text-sm">
        <p className="text-base leading-tight font-semibold">
          {attack || 'An attack'} at someone who has left the board
        </p>
        <Hint>{hits.join(' · ')}</Hint>
        <Button once onClick={dismiss}>
          Dismiss the attack
        </Button>
      </div>
    );
  }

  return (
    <div className="flex flex-col gap-1 text-sm">
      <p className="text-base leading-tight font-semibold">
        {isAtMember
          ? `${names} is under attack`
          : `${attack} at ${names || 'a target of your choice'}`}
      </p>
      <Hint>
        {isAtMember ? `Waiting for their player. ${attack}` : hits.join(' · ')}
        {isCounted && ' · You may have entered this already.'}
      </Hint>
      <ButtonRow className="gap-1.5!">
        {isCounted && (
          <Button once look="primary" onClick={dismiss}>
            Counted already
          </Button>
        )}
        <Button once look={isCounted || isAtMember ? 'plain' : 'primary'} onClick={apply}>
          {isAtMember ? `Roll for ${names}` : needsTargets(posted) ? 'Pick the target' : 'Apply'}
        </Button>
        {!isCounted && (
          <Button
            once
            look="quiet"
            aria-label="Dismiss the attack"
            className="grow-0!"
            onClick={dismiss}
          >
            <X aria-hidden />
          </Button>
        )}
      </ButtonRow>
    </div>
  );
}
