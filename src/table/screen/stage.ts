/** What the table's screen shows of a party just now. */
import type { Condition } from '../../engine/status';
import { kindOf, type LogId } from '../../log/ids';
import { blowsAt, lastBlowBy } from '../attacks/post';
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
  /** A blow waits for their player's dice. */
  isUnderAttack: boolean;
  /** What came of their last attack in this round, where their phone is told: "Cultists 2: down". */
  outcome?: string;
}

export interface Stage {
  name: string;
  day: number;
  /** Absent between fights. */
  fight?: {
    id: string;
    round: number;
    turns: Turns;
    /** By place, for each group of several foes that the GM has shown: "4 of 5". */
    standing: Record<string, string>;
  };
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
    standing: Object.fromEntries(
      record.shownFoes
        .filter(({ foes }) => foes.length > 1)
        .map(({ id, foes }) => [
          id,
          `${foes.filter(({ state }) => state !== 'down').length} of ${foes.length}`,
        ]),
    ),
  };
  // By name, since the seats are in the GM's own record, and nobody should move as initiative does.
  const players = membersOf(table, party)
    .flatMap((log) => characterView(table, log) ?? [])
    .toSorted((one, other) => one.character.name.localeCompare(other.character.name))
    .map((view) => ({
      view,
      isUp: fight?.turns.now?.id === view.log,
      conditions: view.status.dead ? [] : view.status.conditions.filter((tag) => !tag.isInjury),
      isUnderAttack: blowsAt(table, view.log).length > 0,
      outcome: lastBlowBy(table, view.log)?.outcome,
      isHealing: !fight && isHurt(view),
    }));
  return { name: record.name, day: record.days + 1, fight, players };
}
