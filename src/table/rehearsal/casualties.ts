/** What one rehearsed fight does to each character, and whose doing it is. */
import { isLost } from '../../engine/recovery';
import { isUp } from '../../engine/status';
import { wasMaimed } from '../../engine/system';
import type { LogId } from '../../log/ids';
import type { Played } from '../batch';
import type { CharacterView } from '../views';

/**
 * The mildest first. Someone is `spared` by spending Fate or the like, and `dying` if the party has
 * done all that it can and they need more.
 */
export const FATES = ['unhurt', 'hurt', 'down', 'maimed', 'spared', 'dying', 'dead'] as const;
export type Fate = (typeof FATES)[number];

/** A group of foes and their weapon, by name. */
export type Culprit = { foes: string; weapon: string };

export interface Casualty {
  /** The worst that applies. */
  fate: Fate;
  /** And still alive, whatever else befell them. */
  isMaimed: boolean;
  /** Who dealt the worst hit that they took. */
  culprit?: Culprit;
}

export function isAtLeast(fate: Fate, least: Fate): boolean {
  return FATES.indexOf(fate) >= FATES.indexOf(least);
}

/** The severity of a hit, and 0 for any other step. */
export function harmIn({ request, result }: Played): number {
  return request.actionId === 'hit' ? (result.verdict.severity ?? 0) : 0;
}

interface Tally {
  before: CharacterView;
  worstHit: number;
  culprit?: Culprit;
  wasDown?: boolean;
  wasSpared?: boolean;
}

export class Casualties {
  private readonly tallies: Map<LogId, Tally>;

  constructor(members: CharacterView[]) {
    this.tallies = new Map(members.map((before) => [before.log, { before, worstHit: 0 }]));
  }

  note(step: Played, by?: Culprit): void {
    const { request, result } = step;
    const { log, system, rules, status } = request.view;
    const tally = this.tallies.get(log);
    if (!tally) return;
    tally.wasDown ||= isUp(status) && !isUp(system.footing(result.sheet, rules.options));
    const severity = harmIn(step);
    if (severity === 0 || severity < tally.worstHit) return;
    tally.worstHit = severity;
    tally.culprit = by ?? tally.culprit;
  }

  noteEscape(log: LogId): void {
    (this.tallies.get(log) as Tally).wasSpared = true;
  }

  /** `view` is as the fight and its aftermath have left them. */
  of({ log, system, character, rules, status }: CharacterView): Casualty {
    const { before, worstHit, culprit, wasDown, wasSpared } = this.tallies.get(log) as Tally;
    const { sheet } = character;
    const isDead = isLost(system.recovery, sheet, rules.options);
    const isMaimed = !isDead && wasMaimed(system, before.character.sheet, sheet);
    const applies: Record<Fate, () => unknown> = {
      unhurt: () => true,
      hurt: () => worstHit > 0,
      down: () => wasDown,
      maimed: () => isMaimed,
      spared: () => wasSpared,
      dying: () => (worstHit > 0 || before.status.deathClock) && status.deathClock,
      dead: () => isDead,
    };
    return { fate: FATES.findLast((fate) => applies[fate]()) as Fate, isMaimed, culprit };
  }
}
