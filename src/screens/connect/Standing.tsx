import type { ReactNode } from 'react';
import type { LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { useArrival } from '../../sync/presence';
import { partyRecord } from '../../table/views';
import { Progress } from '../../ui/Progress';
import { GmContact } from '../../widgets/party/GmContact';
import { UpdateAdvice } from '../../widgets/party/UpdateAdvice';
import { RelayStatusLine } from './relay/RelayStatusLine';

/** How a player's device stands with its party, which may not have come yet. */
export function Standing({ party = '' }: { party?: LogId }): ReactNode {
  const record = useStore((state) => partyRecord(state, party));
  const share = useArrival((arrival) => arrival.share);
  return (
    <>
      {record && <GmContact log={party} party={record} />}
      {share !== undefined && <Progress label="Fetching the party’s history" share={share} />}
      <UpdateAdvice party={party} />
      <RelayStatusLine party={party} />
    </>
  );
}
