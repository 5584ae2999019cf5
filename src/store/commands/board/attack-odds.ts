/** The odds of an attack on the board, before anything is rolled. */
import type { Verdict } from '../../../engine/action';
import { distributionOf } from '../../../engine/dice';
import { sum } from '../../../engine/numbers';
import { oddsOf, mixedOdds, sampledOdds, type Odds } from '../../../engine/odds';
import { defineBatch } from '../../../table/batch';
import { requestOn, type SheetRequest } from '../../../table/requests';
import { playBatch } from '../../../table/runner';
import { characterView, isInCrowd, type CharacterView } from '../../../table/views';
import { tableNow } from '../../state';
import { inputOfHit, isUnplaced, playAttack, type Attack, type Hit } from './attacks';

const SAMPLES = 200;
const DEAD = 6;

function viewOf({ log }: Hit): CharacterView {
  return characterView(tableNow(), log) as CharacterView;
}

function isInFight(attack: Attack, { party }: CharacterView): boolean {
  return Boolean(party?.fight) || attack.startsFight;
}

export function requestOfHit(attack: Attack, hit: Hit, location?: string): SheetRequest {
  const view = viewOf(hit);
  const input = inputOfHit(view, attack, hit, location ? { location } : {});
  return requestOn(tableNow(), view, 'hit', input, {
    eventId: 'forecast',
    inFight: isInFight(attack, view),
  });
}

function requestOfRoll({
  attacker = '',
  mode,
}: Pick<Attack, 'attacker' | 'mode'>): SheetRequest | undefined {
  const view = characterView(tableNow(), attacker);
  return (
    view && mode && requestOn(tableNow(), view, mode.action, mode.input, { eventId: 'forecast' })
  );
}

function oddsOfRequest({ action, situation, input }: SheetRequest): Odds {
  return oddsOf(action, situation, input);
}

/** The inputs of the hit that the attack roll settles, and that the pad therefore leaves out. */
export function settledByRoll(attack: Pick<Attack, 'attacker' | 'mode'>): string[] {
  const request = requestOfRoll(attack);
  const hits = request ? oddsOfRequest(request).outcomes.flatMap(({ hits }) => hits ?? []) : [];
  return [...new Set(hits.flatMap(Object.keys))];
}

/** One hit on the sheet as it is now, over every location that it may be rolled onto. */
function oddsOfHit(attack: Attack, hit: Hit): Odds {
  const { locationRoll } = viewOf(hit).system;
  if (!locationRoll || !isUnplaced(attack, hit)) return oddsOfRequest(requestOfHit(attack, hit));
  const chances = new Map<string, number>();
  for (const [total, chance] of distributionOf(locationRoll.dice)) {
    const location = locationRoll.locate(total);
    chances.set(location, (chances.get(location) ?? 0) + chance);
  }
  const cases: [Odds, number][] = [];
  for (const [location, chance] of chances) {
    cases.push([oddsOfRequest(requestOfHit(attack, hit, location)), chance]);
  }
  return mixedOdds(cases);
}

const forecastBatch = defineBatch('attackForecast', function* (table, log: string, attack: Attack) {
  yield* playAttack(table, attack, isInFight(attack, characterView(table, log) as CharacterView));
  return { label: '', entries: [] };
});

/** The worst that the whole attack does to one target, from sample rolls. */
function oddsOfAll(attack: Attack, { log }: Hit): Odds {
  const batch = forecastBatch(log, {
    ...attack,
    hits: attack.hits.filter((hit) => hit.log === log),
  });
  return sampledOdds(SAMPLES, (die) => {
    const progress = playBatch(tableNow(), { ...batch, id: 'forecast' }, [], {
      die,
      rollsAll: true,
      choosesAll: true,
    });
    const hits = progress.done
      ? progress.played.filter(({ request }) => request.actionId === 'hit')
      : [];
    return hits.map(({ result }) => result.verdict).reduce(worseOf, { label: 'No hit' });
  });
}

function worseOf(one: Verdict, other: Verdict): Verdict {
  return (other.severity ?? 0) >= (one.severity ?? 0) ? other : one;
}

/** Tells what the rules will switch on once a location is rolled. */
export function placeNotes(attack: Attack, hit: Hit): string[] {
  const view = viewOf(hit);
  const { fields } = view.system.actions.hit.input;
  if (!isUnplaced(attack, hit) || fields.location?.kind !== 'choice') return [];
  const shown = inputOfHit(view, attack, hit);
  return Object.entries(fields.location.options).flatMap(([location, place]) =>
    Object.entries(inputOfHit(view, attack, hit, { location }))
      .filter(([name, value]) => name !== 'location' && value !== shown[name])
      .map(([name]) => `${fields[name]?.label} counts by itself on the ${place.toLowerCase()}.`),
  );
}

export interface AttackOdds {
  /** Of the attack roll. */
  roll?: Odds;
  /** For the selected hit or, with none, for the first target. */
  odds: Odds;
  /** What those are the odds of. */
  about: 'hit' | 'attack';
  /** The others with a card whom one hit could kill. */
  atRisk: { name: string; chance: number }[];
}

export function oddsOfAttack(attack: Attack, selected?: number): AttackOdds {
  const hit = attack.hits[selected ?? 0] as Hit;
  const { fields } = viewOf(hit).system.actions.hit.input;
  const isBurst = attack.hits.filter(({ log }) => log === hit.log).length > 1;
  const hangsOnRoll = settledByRoll(attack).some(
    (name) => name !== 'location' && !fields[name]?.hidden,
  );
  const isWhole = hangsOnRoll || isBurst;
  const oddsFor = isWhole ? oddsOfAll : oddsOfHit;

  const others = attack.hits.filter((other) => other.log !== hit.log && !isInCrowd(viewOf(other)));
  const atRisk: AttackOdds['atRisk'] = [];
  for (const other of others) {
    const { outcomes } = oddsFor(attack, other);
    const chance = sum(outcomes.map((each) => (each.severity === DEAD ? each.chance : 0)));
    if (chance > 0) atRisk.push({ name: viewOf(other).character.name, chance });
  }
  const request = requestOfRoll(attack);
  return {
    roll: request && !isWhole ? oddsOfRequest(request) : undefined,
    odds: oddsFor(attack, hit),
    about: isWhole ? 'attack' : 'hit',
    atRisk,
  };
}
