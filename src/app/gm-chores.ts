import type { Party } from '../log/records/party';
import { useStore } from '../store/state';
import type { Table } from '../table/table';
import { snapshotsOf } from '../table/views';

function runsAParty(table: Table): boolean {
  return snapshotsOf<Party>(table, 'party').some(({ record }) => record.gm === table.device);
}

async function start(): Promise<void> {
  const [{ startChores }, { reportTurn }] = await Promise.all([
    import('../store/commands/board/chores'),
    import('../widgets/party/turn-report'),
  ]);
  startChores(reportTurn);
}

/** A player's phone never needs the code for the GM's chores, so it is loaded with the first party. */
export async function startChoresOnceGm(): Promise<void> {
  if (runsAParty(useStore.getState())) return start();
  const stop = useStore.subscribe((state) => {
    if (!runsAParty(state)) return;
    stop();
    void start();
  });
}
