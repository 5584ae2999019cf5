/** The casualty report of one fight, and the list of them all. Both are worked out from the logs. */
import type { Region, Severity } from '../../engine/status';
import { wasMaimed, type System } from '../../engine/system';
import { counted, listed } from '../../engine/words';
import type { LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { fightsIn, harmfulHits, lastRoundPlayed, partsIn, statusIn } from './fights';
import type { Part, Side } from './fights';
import { atLarge, cheatedDeath, closestCall, fallen, hardestBlow, rescue } from './moments';
import { outlook } from './outlook';

/** One line of the campaign. */
export interface FightSummary {
  id: string;
  name: string;
  /** "Day 12 · 4 rounds". */
  when: string;
  /** "1 dead, 3 hurt · 7 foes down, 1 fled". */
  toll: string;
  /** The worst that anyone was left by it. */
  severity: Severity;
}

export interface Casualty {
  log: LogId;
  name: string;
  /** "Serious". */
  state: string;
  severity: Severity;
  regions: Region[];
  fourLegged?: boolean;
}

export interface Report extends FightSummary {
  party: Casualty[];
  lines: { heading: string; text: string }[];
}

/** The party's side of each of its past fights, oldest first. */
export function sidesOf(
  system: System,
  partyEvents: LogEvent[],
  members: [LogId, LogEvent[]][],
): Side[] {
  const byMember = members.map(([log, events]) => partsIn(log, events));
  return fightsIn(partyEvents).map((fight) => ({
    system,
    fight,
    parts: byMember
      .flatMap((parts) => parts.get(fight.id) ?? [])
      .filter(tookPart)
      .toSorted((one, other) => one.name.localeCompare(other.name, 'en')),
  }));
}

/** Those who were dead before it, and stayed so, did not. */
function tookPart({ before, after }: Part): boolean {
  return !before.dead || !after.dead;
}

/** An injury that they brought to the fight is no part of its toll. */
function casualtiesOf(side: Side): Part[] {
  return side.parts.filter(
    (part) =>
      harmfulHits(part).length > 0 ||
      statusIn(side, part.after).severity > statusIn(side, part.before).severity,
  );
}

function tollOf({ system, fight }: Side, casualties: Part[]): string {
  const living = casualties.filter(({ after }) => !after.dead);
  const maimed = living.filter(({ before, after }) => wasMaimed(system, before, after));
  const own = tally([
    [casualties.length - living.length, 'dead'],
    [maimed.length, 'maimed'],
    [living.length - maimed.length, 'hurt'],
  ]);
  const { down = 0, surrendered = 0, fled = [] } = fight.foes ?? {};
  const foes = tally(
    [
      [down, 'down'],
      [surrendered, 'surrendered'],
      [fled.length, 'fled'],
    ],
    'foe',
  );
  return [own || 'The party unhurt', foes].filter(Boolean).join(' · ');
}

/** "7 foes down, 1 fled", where only the first count says what is counted. */
function tally(counts: [number, string][], noun?: string): string {
  return counts
    .filter(([count]) => count > 0)
    .map(([count, how], index) => `${noun && index === 0 ? counted(count, noun) : count} ${how}`)
    .join(', ');
}

export function summaryOf(side: Side): FightSummary {
  const { id, name, day, lastRound, foes } = side.fight;
  const casualties = casualtiesOf(side);
  const rounds = Math.max(1, lastRound - 1, lastRoundPlayed(side.parts), foes?.lastRound ?? 0);
  const shown = listed(foes?.shown.map((group) => group.name) ?? []);
  const severities = casualties.map(({ after }) => statusIn(side, after).severity);
  return {
    id,
    name: name ?? (shown ? `Against ${shown}` : `The fight on day ${day}`),
    when: `Day ${day} · ${counted(rounds, 'round')}`,
    toll: tollOf(side, casualties),
    severity: Math.max(0, ...severities) as Severity,
  };
}

export function reportOf(side: Side): Report {
  const lines = {
    Fallen: fallen(side),
    'Cheated death': cheatedDeath(side),
    'Closest call': closestCall(side),
    Saved: rescue(side),
    'Hardest blow': hardestBlow(side),
    'At large': atLarge(side),
    Prognosis: casualtiesOf(side).length > 0 ? outlook(side) : undefined,
  };
  return {
    ...summaryOf(side),
    party: side.parts.map(({ log, name, after }) => {
      const { brief, severity, regions, fourLegged } = statusIn(side, after);
      // With no marked place, as after Wounds alone, the whole figure takes their colour.
      const isMarked = regions.some(({ injury, bionic }) => injury ?? bionic);
      return { log, name, state: brief, severity, fourLegged, regions: isMarked ? regions : [] };
    }),
    lines: Object.entries(lines).flatMap(([heading, text]) => (text ? { heading, text } : [])),
  };
}
