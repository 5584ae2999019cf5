import { useState, type ReactNode } from 'react';
import { kindOf } from '../../../log/ids';
import { hasTurnOrder } from '../../../log/records/party';
import { tableNow } from '../../../store/state';
import { placeIdOf } from '../../../table/turn-facts';
import { hasHadTurn, sharedTurns } from '../../../table/turn-order';
import { followsGm, isRunHere, type CharacterView } from '../../../table/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { openAction } from '../../../widgets/pad/open-action';
import { useIsLiveWithGm } from '../../../widgets/party/live-with-gm';
import { useStoreUnderPad } from '../../../widgets/use-under-pad';

/** One button goes through the round: first the turn, where a system counts turns, then the round. */
export function TurnButton({ view }: { view: CharacterView }): ReactNode {
  const { endTurn } = view.system.actions;
  const isInOrder = hasTurnOrder(view.party);
  const countsTurns = isInOrder || !endTurn.onlyInOrder;
  const isTurn = useStoreUnderPad((state) => countsTurns && !hasHadTurn(state, view));
  // A foe's rounds are ended on the board, and so are those of a phone that is live with it.
  const isLive = useIsLiveWithGm(view.character.party);
  const isOnBoard = kindOf(view.log) === 'foe' || (isInOrder && isRunHere(tableNow(), view.log));
  const isLeftToBoard = !isTurn && (isLive || isOnBoard);
  const waiting = countsTurns ? 'Turn taken' : 'The GM ends the round';
  const round = followsGm(tableNow(), view) ? view.party?.fight?.round : undefined;
  const otherUp = useStoreUnderPad((state) => {
    const { now } = sharedTurns(state, view.character.party);
    return round !== undefined && now?.id !== placeIdOf(view) ? now?.name : undefined;
  });
  // The question is about one round, and lapses with it or when their own turn comes.
  const [askedIn, setAskedIn] = useState<number>();
  const isAsking = askedIn === round && isTurn && otherUp !== undefined;
  const stopAsking = (): void => setAskedIn(undefined);
  if (askedIn !== undefined && !isAsking) stopAsking();

  /** It names its round, so that a roll which is still open when the round ends spends no more. */
  function endTheTurn(): void {
    stopAsking();
    openAction(view.log, { action: 'endTurn' }, { round });
  }

  function tap(): void {
    if (!isTurn) openAction(view.log, { action: 'endRound' });
    else if (otherUp !== undefined) setAskedIn(round);
    else endTheTurn();
  }

  return (
    <>
      <Button once look="primary" disabled={isLeftToBoard} onClick={tap}>
        {isTurn ? endTurn.label : isLeftToBoard ? waiting : 'End round'}
      </Button>
      {isAsking && (
        <Dialog title="It is not your turn" onClose={stopAsking}>
          <p>{otherUp} is up. If you end your turn now, you give it up for this round.</p>
          <ButtonRow>
            <Button once onClick={endTheTurn}>
              End it anyway
            </Button>
            <Button look="primary" onClick={stopAsking}>
              Keep my turn
            </Button>
          </ButtonRow>
        </Dialog>
      )}
    </>
  );
}
