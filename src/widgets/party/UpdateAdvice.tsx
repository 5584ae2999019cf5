import type { ReactNode } from 'react';
import { FORMAT } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { Problem } from '../../ui/Page';
import { whoShouldUpdate } from './contact';

/** Names the devices that write an older format than another in the party. */
export function UpdateAdvice({ party }: { party: LogId }): ReactNode {
  const who = useStore((state) => whoShouldUpdate(party, FORMAT, state));
  return (
    who && (
      <Problem>
        {who} should update Fleshwound, by opening it while online. Until then the two cannot play
        together. Each keeps its own changes, so nothing is lost.
      </Problem>
    )
  );
}
