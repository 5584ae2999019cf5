import type { ReactNode } from 'react';
import { useArrival } from '../../sync/presence';
import { Progress } from '../../ui/Progress';

export function HistoryProgress(): ReactNode {
  const share = useArrival((arrival) => arrival.share);
  return share !== undefined && <Progress label="Fetching the party’s history" share={share} />;
}
