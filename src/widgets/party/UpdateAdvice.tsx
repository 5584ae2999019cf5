import type { ReactNode } from 'react';
import { FORMAT } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { Problem } from '../../ui/Page';
import { whoShouldUpdate } from './contact';

/** Names the devices that keep newer events without applying them. */
export function UpdateAdvice({ party }: { party: LogId }): ReactNode {
  const who = useStore((state) => whoShouldUpdate(party, FORMAT, state));
  return (
    who && (
      <Problem>
        {who} should update Fleshwound, by opening it while online. Nothing is lost, but an older
        version leaves the newer one’s events off its sheets.
      </Problem>
    )
  );
}
