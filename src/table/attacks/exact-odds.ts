/** The exact odds of an exchange that lands one hit at most, walked one step after another. */
import { inputFrom, type Blow, type Verdict } from '../../engine/action';
import { distributionOf } from '../../engine/dice';
import type { Data } from '../../engine/fields';
import { sum } from '../../engine/numbers';
import { oddsOf, walkOdds, type Odds, type Walk } from '../../engine/odds';
import type { Move } from '../batch';
import { requestOn, type SheetRequest } from '../requests';
import type { Table } from '../table';
import type { CharacterView } from '../views';
import { lacksLocation, type Attack } from './attack';
import { defenceMove, usualReaction } from './targets-half';

/** Enough for every total of four damage dice, at each number of degrees. */
const MOST_RUNS = 20_000;
export const NO_HIT: Verdict = { id: 'miss', label: 'No hit' };

export function requestOf(
  table: Table,
  view: CharacterView,
  { action, input }: Omit<Move, 'log'>,
): SheetRequest {
  return requestOn(table, view, action, input, { eventId: 'forecast' });
}

export function certainly(verdict: Verdict): Odds {
  return { outcomes: [{ ...verdict, chance: 1 }], method: 'exact', assumes: [] };
}

/** Each different set of hits that a step of the exchange can leave, with its chance. */
function exchangesOf({ action, situation, input }: SheetRequest): Odds | undefined {
  const keyOf = ({ succeeded, hits, threat, degrees }: Verdict): string =>
    JSON.stringify([succeeded, hits, threat, degrees]);
  return walkOdds(action, situation, input, {}, { keyOf, mostRuns: MOST_RUNS, followsHits: true })
    .odds;
}

/**
 * Each hit that an attack roll can give. Its location and its damage are tied only through its
 * degrees, so the damage dice are walked at one location and then spread over the others.
 */
export function scoresOf(strike: SheetRequest): Pick<Odds, 'outcomes'> | undefined {
  const placeOf = ({ degrees, hits }: Verdict): string =>
    JSON.stringify([degrees, hits?.[0]?.location]);
  const places =
    rollOdds(strike, placeOf)?.outcomes.filter(({ degrees }) => degrees !== undefined) ?? [];
  const location = places[0]?.hits?.[0]?.location;
  if (!location) return exchangesOf(strike);

  const outcomes = exchangesOf({
    ...strike,
    input: { ...strike.input, location },
  })?.outcomes.flatMap((outcome) => {
    const alike = places.filter(({ degrees }) => degrees === outcome.degrees);
    const total = sum(alike.map(({ chance }) => chance));
    if (alike.length === 0) return outcome;
    return alike.map(({ hits, chance }) => ({
      ...outcome,
      hits: [{ ...outcome.hits?.[0], location: hits?.[0]?.location ?? location }],
      chance: (outcome.chance * chance) / total,
    }));
  });
  return outcomes && { outcomes };
}

/** Of the attack roll alone, without the dice of its hits. */
export function rollOdds(
  { action, situation, input }: SheetRequest,
  keyOf?: Walk['keyOf'],
): Odds | undefined {
  return walkOdds(action, situation, input, {}, { mostRuns: MOST_RUNS, keyOf }).odds;
}

/** Works out what blows of one hit do to one target. Many of them end in the same hit. */
export class Weigher {
  #byHit = new Map<string, Odds>();
  /** The chance so far that the defence fails. */
  beaten = 0;

  constructor(
    readonly table: Table,
    readonly view: CharacterView,
    readonly reaction?: string,
  ) {}

  /** `chance` is that of the blow itself. */
  blow(blow: Blow, chance: number): [Odds, number][] {
    const move = defenceMove(this.view, blow, usualReaction(this.view, blow, this.reaction));
    const defended = move && exchangesOf(requestOf(this.table, this.view, move));
    return (defended?.outcomes ?? [{ chance: 1, succeeded: false, hits: blow.hits }]).map(
      (left) => {
        if (!left.succeeded) this.beaten += chance * left.chance;
        const [hit] = left.hits ?? blow.hits;
        return [hit ? this.#hit(hit) : certainly(NO_HIT), chance * left.chance];
      },
    );
  }

  #hit(hit: Data): Odds {
    const key = JSON.stringify(hit);
    const known = this.#byHit.get(key);
    if (known) return known;
    const { system, character } = this.view;
    const input = inputFrom(system.actions.hit, character.sheet, hit);
    const { action, situation } = requestOf(this.table, this.view, { action: 'hit', input });
    const odds = oddsOf(action, situation, input);
    this.#byHit.set(key, odds);
    return odds;
  }
}

/** The hit at each location that it may be rolled onto. */
export function placings({ system }: CharacterView, attack: Attack, hit: Data): [Data, number][] {
  const { locationRoll } = system;
  if (!locationRoll || !lacksLocation(system, attack, hit)) return [[hit, 1]];
  const chances = new Map<string, number>();
  for (const [total, chance] of distributionOf(locationRoll.dice)) {
    const location = locationRoll.locate(total);
    chances.set(location, (chances.get(location) ?? 0) + chance);
  }
  return [...chances].map(([location, chance]) => [{ ...hit, location }, chance]);
}
