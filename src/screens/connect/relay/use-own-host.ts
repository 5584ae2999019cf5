import { useEffect, useState } from 'react';
import { askOwnHost } from '../../../sync/relay/address';

/** Nothing until it has answered. `addresses` is absent where the app's host is no relay. */
export function useOwnHost(isWanted = true): { addresses?: string[] } | undefined {
  const [host, setHost] = useState<{ addresses?: string[] }>();
  useEffect(() => {
    if (isWanted) void askOwnHost().then((addresses) => setHost({ addresses }));
  }, [isWanted]);
  return isWanted ? host : {};
}
