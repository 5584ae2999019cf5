import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { isGmOf } from '../../store/queries/devices';
import { useStore } from '../../store/state';
import { useRelayStatus } from '../../sync/relay/state';
import { partyRecordOrDeleted } from '../../table/views';
import { LinkButton } from '../../ui/Button';
import { Problem } from '../../ui/Page';
import { paths } from '../../widgets/paths';
import { JoinParty } from './JoinParty';
import { Standing } from './Standing';

/** What a device shows once it has accepted an invitation, from before the party has come. */
export function Arriving({ party }: { party: LogId }): ReactNode {
  const record = useStore((state) => partyRecordOrDeleted(state, party));
  const isGm = useStore((state) => isGmOf(party, state));
  const phase = useRelayStatus((all) => all[party]?.phase);

  function next(): ReactNode {
    if (isGm)
      return <LinkButton to={paths.board(party)}>You are the GM: go to the board</LinkButton>;
    if (record?.present) return <JoinParty party={party} />;
    if (record?.name) return <Problem>The GM has deleted “{record.name}”.</Problem>;
    return (
      phase === 'connected' && (
        <Problem>The party is not on the server yet. Ask the GM to open the app.</Problem>
      )
    );
  }

  return (
    <>
      {next()}
      {!isGm && <Standing party={party} />}
    </>
  );
}
