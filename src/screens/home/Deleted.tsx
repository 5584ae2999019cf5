import type { ReactNode } from 'react';
import type { Snapshot } from '../../log/fold/snapshot';
import { setDeleted } from '../../store/commands/characters';
import { Button } from '../../ui/Button';
import { Details } from '../../ui/Details';

/** Deleted characters, parties and promoted foes, which can all be brought back. */
export default function Deleted({ deleted }: { deleted: Snapshot<{ name: string }>[] }): ReactNode {
  return (
    <Details title={`Deleted (${deleted.length})`}>
      {deleted.map(({ log, record }) => (
        <div key={log} className="flex items-center justify-between gap-2">
          <span className="min-w-0">{record.name}</span>
          <Button aria-label={`Restore ${record.name}`} onClick={() => setDeleted(log, false)}>
            Restore
          </Button>
        </div>
      ))}
    </Details>
  );
}
