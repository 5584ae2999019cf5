/** The odds of an attack, before anything is rolled. They are exact where it lands one hit at most. */
import { inputFrom, type Blow, type Verdict } from '../../engine/action';
import { distributionOf } from '../../engine/dice';
import type { Data } from '../../engine/fields';
import { sum } from '../../engine/numbers';
import { mixedOdds, oddsOf, sampledOdds, walkOdds, type Odds, type Walk } from '../../engine/odds';
import { playAction } from '../../engine/play-action';
import type { LogId } from '../../log/ids';
import { defineBatch, type Batch, type Move, type Played } from '../batch';
import { playBatch } from '../play-batch';
import { requestOn, type SheetRequest } from '../requests';
import type { Table } from '../table';
import { characterView, isInCrowd, type CharacterView } from '../views';
import {
  inputOfHit,
  isUnplaced,
  lacksLocation,
  targetLogs,
  typedPart,
  weaponsPart,
  type Attack,
  type Target,
} from './attack';
import { boutOf } from './batch';
import {
  defenceMove,
  playAttack,
  strikeMove,
  targetsHalves,
  threatOfChips,
  usualReaction,
  type Bout,
} from './halves';
import { modeOf } from './options';
import { NOBODY } from './targets';

const SAMPLES = 300;
/** Enough for every total of four damage dice, at each number of degrees. */
const MOST_RUNS = 20_000;
const DEAD = 6;
const NO_HIT: Verdict = { id: 'miss', label: 'No hit' };

export interface AttackOdds {
  /** Of the attack roll alone: a miss, a jam, and each number of hits. */
  roll?: Odds;
  /** Of an opposed attack on a known target, it is the chance to win. */
  toHit?: number;
  /** How the attack roll's target adds up. */
  sum?: string;
  /** The worst that the whole exchange does to the target, where their sheet is on this device. */
  odds?: Odds;
  /** The other targets with a card whom it could kill. */
  atRisk: { name: string; chance: number }[];
}

function requestOf(
  table: Table,
  view: CharacterView,
  { action, input }: Omit<Move, 'log'>,
): SheetRequest {
  return requestOn(table, view, action, input, { eventId: 'forecast' });
}

/** One hit as the pad shows it, at this location if one is given. */
export function requestOfHit(
  table: Table,
  attack: Attack,
  target: Target,
  location?: string,
): SheetRequest {
  const view = characterView(table, target.log) as CharacterView;
  const placed = location ? { log: target.log, own: { ...target.own, location } } : target;
  const inFight = Boolean(view.party?.fight) || attack.startsFight;
  return requestOn(table, view, 'hit', inputOfHit(table, view, attack, placed), {
    eventId: 'forecast',
    inFight,
  });
}

/** Tells what the rules will switch on once a location is rolled. */
export function placeNotes(table: Table, attack: Attack, target: Target): string[] {
  const { view, action, input: shown } = requestOfHit(table, attack, target);
  const { fields } = action.input;
  if (!isUnplaced(view.system, attack, target) || fields.location?.kind !== 'choice') return [];
  return Object.entries(fields.location.options).flatMap(([location, place]) =>
    Object.entries(requestOfHit(table, attack, target, location).input)
      .filter(([name, value]) => name !== 'location' && value !== shown[name])
      .map(([name]) => `${fields[name]?.label} counts by itself on the ${place.toLowerCase()}.`),
  );
}

function certainly(verdict: Verdict): Odds {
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
function scoresOf(strike: SheetRequest): Pick<Odds, 'outcomes'> | undefined {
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
function rollOdds(
  { action, situation, input }: SheetRequest,
  keyOf?: Walk['keyOf'],
): Odds | undefined {
  return walkOdds(action, situation, input, {}, { mostRuns: MOST_RUNS, keyOf }).odds;
}

/** Works out what blows of one hit do to one target. Many of them end in the same hit. */
class Weigher {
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
function placings({ system }: CharacterView, attack: Attack, hit: Data): [Data, number][] {
  const { locationRoll } = system;
  if (!locationRoll || !lacksLocation(system, attack, hit)) return [[hit, 1]];
  const chances = new Map<string, number>();
  for (const [total, chance] of distributionOf(locationRoll.dice)) {
    const location = locationRoll.locate(total);
    chances.set(location, (chances.get(location) ?? 0) + chance);
  }
  return [...chances].map(([location, chance]) => [{ ...hit, location }, chance]);
}

export function worstOn(log: LogId, played: Played[]): Verdict {
  return played
    .filter(({ request }) => request.view.log === log && request.actionId === 'hit')
    .map(({ result }) => result.verdict)
    .reduce((one, other) => ((other.severity ?? 0) >= (one.severity ?? 0) ? other : one), NO_HIT);
}

function sampled(table: Table, batch: Batch, log: LogId): Odds {
  return sampledOdds(SAMPLES, (die) => {
    const progress = playBatch(table, { ...batch, id: 'forecast' }, [], {
      die,
      rollsAll: true,
      choosesAll: true,
    });
    return progress.done ? worstOn(log, progress.played) : undefined;
  });
}

const forecastBatch = defineBatch('forecast', function* (table, log: LogId, attack: Attack) {
  const bout: Bout = { ...boutOf(table, log, attack), creditOn: undefined };
  yield* playAttack(bout, attack, (target) => target === log);
  return { label: '', entries: [] };
});

const blowForecastBatch = defineBatch(
  'forecast',
  function* (table, log: LogId, blow: Blow, reaction: string) {
    const { system } = table.view(log) as CharacterView;
    yield* targetsHalves(
      { table, system, reactions: { [log]: reaction }, played: [] },
      { aimed: [{ target: log, blow }] },
    );
    return { label: '', entries: [] };
  },
);

function requestOfStrike(table: Table, attack: Attack, targets: LogId[]): SheetRequest | undefined {
  const view = (log: LogId): CharacterView | undefined => characterView(table, log);
  const attacker = attack.attacker ? view(attack.attacker) : undefined;
  const mode = modeOf(attacker, attack);
  return (
    attacker &&
    mode &&
    requestOf(table, attacker, strikeMove(attacker, attack, mode, targets, view))
  );
}

function oddsOn(
  table: Table,
  attack: Attack,
  view: CharacterView,
  mostHits: number,
): { odds: Odds; beaten?: number } {
  const { log, system } = view;
  const [target, ...again] = attack.targets.filter((each) => each.log === log);
  const strike = requestOfStrike(table, attack, [log]);
  const isOneHit = strike ? mostHits <= 1 : again.length === 0;
  const scored = isOneHit && (strike ? scoresOf(strike) : certainly({ ...NO_HIT, hits: [{}] }));
  if (!target || !scored) return { odds: sampled(table, forecastBatch(log, attack), log) };

  const brought = weaponsPart(
    attack.attacker ? characterView(table, attack.attacker) : undefined,
    attack,
  );
  const ofChips =
    strike && threatOfChips(strike.view, attack, [log], (each) => characterView(table, each));
  const weigher = new Weigher(table, view, attack.reactions[log]);
  const cases = scored.outcomes.flatMap(
    ({ hits: [settled] = [], threat, chance }): [Odds, number][] => {
      if (!settled) return [[certainly(NO_HIT), chance]];
      const hit = { ...brought, ...settled, ...typedPart(system, attack, target) };
      return placings(view, attack, hit).flatMap(([placed, share]) =>
        weigher.blow(
          { hits: [placed], threat: threat && { ...threat, ...ofChips } },
          chance * share,
        ),
      );
    },
  );
  return { odds: mixedOdds(cases), beaten: weigher.beaten };
}

/** For the target that is named, or else the first. */
export function attackOdds(table: Table, attack: Attack, log = attack.targets[0]?.log): AttackOdds {
  const logs = targetLogs(attack);
  const strike = requestOfStrike(table, attack, logs.length > 0 ? logs : [NOBODY]);
  const roll = strike && rollOdds(strike);
  const outcomes = roll?.outcomes ?? [];
  const isSpread = modeOf(strike?.view, attack)?.spread === 'area';
  const mostHits = Math.max(
    0,
    ...outcomes.map(({ hits = [] }) => hits.length / (isSpread ? logs.length || 1 : 1)),
  );

  const views = logs.flatMap((each) => characterView(table, each) ?? []);
  const view = views.find((each) => each.log === log);
  const atRisk = views
    .filter((other) => other !== view && !isInCrowd(other))
    .map((other) => {
      const { outcomes: fates } = oddsOn(table, attack, other, mostHits).odds;
      return {
        name: other.character.name,
        chance: sum(fates.map((each) => (each.severity === DEAD ? each.chance : 0))),
      };
    })
    .filter(({ chance }) => chance > 0);

  const { odds, beaten } = view ? oddsOn(table, attack, view, mostHits) : {};
  if (!strike) return { odds, atRisk };
  const passing = sum(
    outcomes.map(({ hits = [], succeeded = hits.length > 0, chance }) => (succeeded ? chance : 0)),
  );
  const isOpposed = outcomes.some(({ id }) => id === 'opposed');
  const next = playAction(strike.action, strike.situation, strike.input);
  const asked = next.done || next.question.kind !== 'roll' ? undefined : next.question;
  return { roll, toHit: isOpposed ? (beaten ?? passing) : passing, sum: asked?.sum, odds, atRisk };
}

/** What a blow would do if they meet it in this way. It gives away nothing that they may not yet see. */
export function blowOdds(table: Table, log: LogId, coming: Blow, reaction: string): Odds {
  const view = characterView(table, log) as CharacterView;
  const { attacks } = view.system;
  const { threat, hits } = coming;
  const isUnseen = threat && attacks.reactions?.(coming, view.character.sheet).length;
  const blow = isUnseen
    ? { ...coming, hits: hits.map((hit) => attacks.beforeReaction?.(hit, threat) ?? hit) }
    : coming;
  if (hits.length > 1) return sampled(table, blowForecastBatch(log, blow, reaction), log);
  return mixedOdds(new Weigher(table, view, reaction).blow(blow, 1));
}
