import type { ReactNode } from 'react';
import type { Prompt } from '../../../engine/status';
import { kindOf } from '../../../log/ids';
import { tableNow } from '../../../store/state';
import { mayChange, type CharacterView } from '../../../table/views';
import { PromptButton } from '../../../widgets/pad/PromptButton';
import { useIsLiveWithGm } from '../../../widgets/party/live-with-gm';
import { Chips } from '../../../widgets/Chip';
import { Hint, Panel } from '../../../ui/Page';
import { DeathClockLine } from '../../../widgets/rescue/DeathClockLine';
import { Prompts } from '../../../widgets/pad/Prompts';

interface UrgentProps {
  view: CharacterView;
  /** Why days cannot pass. */
  blocked?: string;
  prompts: Prompt[];
}

/** What has to be seen to before anyone rests. */
export function Urgent({ view, blocked, prompts }: UrgentProps): ReactNode {
  const { log, character, status } = view;
  const isMine = mayChange(tableNow(), character);
  const isLive = useIsLiveWithGm(character.party);
  if (!blocked && !status.deathClock && !(isMine && prompts.length > 0)) return null;
  // A foe's rounds are ended on the board.
  const hasRounds = isMine && status.ongoing !== undefined && kindOf(log) === 'sheet';

  return (
    <Panel title="First of all">
      {blocked && <p>{blocked}</p>}
      <Chips tags={status.conditions} />
      <DeathClockLine view={view} />
      {isMine && <Prompts view={view} prompts={prompts} />}
      {hasRounds && isLive && <Hint>The GM plays the rounds, on the board.</Hint>}
      {hasRounds && !isLive && (
        <PromptButton view={view} prompt={{ label: 'Play a round', action: 'endRound' }} />
      )}
    </Panel>
  );
}
