import type { ReactNode } from 'react';
import { useStore } from '../../store/state';
import type { CharacterView } from '../../table/views';
import { LinkButton } from '../../ui/Button';
import { Hint } from '../../ui/Page';
import { paths } from '../../widgets/paths';
import '../../widgets/party/announce';
import { ClaimedAway } from '../../widgets/party/ClaimedAway';
import { DeletedParty } from '../../widgets/party/DeletedParty';
import { useIsLiveWithGm } from '../../widgets/party/live-with-gm';
import { UpdateAdvice } from '../../widgets/party/UpdateAdvice';
import { Freshness } from '../../widgets/party/Freshness';
import { GmContact } from '../../widgets/party/GmContact';

/** On a party member's sheet: whether the table is in step. */
export default function PartyLine({ view }: { view: CharacterView }): ReactNode {
  const { log, character, party } = view;
  const device = useStore((state) => state.device);
  const isLive = useIsLiveWithGm(character.party);
  if (!party) return <DeletedParty view={view} />;
  if (!character.player)
    return (
      party.gm !== device && (
        <Hint>
          <Freshness view={view} />
        </Hint>
      )
    );

  const isPlayedHere = character.player === device && party.gm !== device;
  return (
    <>
      <ClaimedAway sheet={log} />
      {isPlayedHere && <UpdateAdvice party={character.party} />}
      {isPlayedHere ? (
        // As tall with the button as without, so that the body never moves under a finger.
        <div className="flex min-h-11 items-center justify-between gap-x-2">
          <GmContact log={character.party} party={party} />
          {!isLive && (
            <LinkButton to={paths.connect(log)} className="shrink-0 text-sm">
              Connect
            </LinkButton>
          )}
        </div>
      ) : (
        <Hint>
          <Freshness view={view} />
        </Hint>
      )}
    </>
  );
}
