/** What the table's screen shows of a party just now. */
import type { Condition } from '../../engine/status';
import { kindOf, type LogId } from '../../log/ids';
import type { Table } from '../table';
import { runningFight } from '../turn-facts';
import { sharedTurns, type Turns } from '../turn-order';
import { characterView, membersOf, partyRecord, type CharacterView } from '../views';

export interface Player {
  view: CharacterView;
  isUp: boolean;
  /** The conditions that are not already told by the body or the death clock. */
  conditions: Condition[];
  /** Only between fights. */
  isHealing: boolean;
}

export interface Stage {
  name: string;
  day: number;
  /** Absent between fights. */
  fight?: { id: string; round: number; turns: Turns };
  players: Player[];
}

/** The logs that a player's phone is sent. A window on the GM's own device holds more. */
function asPhonesSeeIt(table: Table, party: LogId): Table {
  const shared = Object.entries(table.snapshots).filter(
    ([log]) => log === party || kindOf(log) === 'sheet',
  );
  return { device: '', liveWithGm: [], snapshots: Object.fromEntries(shared) };
}

function isHurt({ system, character: { sheet }, rules }: CharacterView): boolean {
  return !sheet.dead && !system.recovery.isHealed(sheet, rules.options);
}

export function stageOf(whole: Table, party: LogId): Stage | undefined {
  const table = asPhonesSeeIt(whole, party);
  const record = partyRecord(table, party);
  if (!record) return undefined;
  const running = runningFight(table, party);
  const fight = running && {
    id: running.id,
    round: running.round,
    turns: sharedTurns(table, party),
  };
  // By name, since the seats are in the GM's own record, and nobody should move as initiative does.
  const players = membersOf(table, party)
    .flatMap((log) => characterView(table, log) ?? [])
    .toSorted((one, other) => one.character.name.localeCompare(other.character.name))
    .map((view) => ({
      view,
      isUp: fight?.turns.now?.id === view.log,
      conditions: view.status.dead ? [] : view.status.conditions.filter((tag) => !tag.isInjury),
      isHealing: !fight && isHurt(view),
    }));
  return { name: record.name, day: record.days + 1, fight, players };
}
