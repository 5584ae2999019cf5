/** The odds of an attack, before anything is rolled. They are sampled where it can land several hits. */
import type { Blow, Verdict } from '../../engine/action';
import type { Data } from '../../engine/fields';
import { sum } from '../../engine/numbers';
import { mixedOdds, sampledOdds, type Odds } from '../../engine/odds';
import { playAction } from '../../engine/play-action';
import type { LogId } from '../../log/ids';
import { defineBatch, type Played, type Playing } from '../batch';
import { playBatch } from '../play-batch';
import type { SheetRequest } from '../requests';
import type { Table } from '../table';
import { characterView, isInCrowd, type CharacterView } from '../views';
import { targetLogs, typedPart, weaponsPart, type Attack } from './attack';
import { strikeAt } from './attackers-half';
import type { Bout } from './bout';
import { certainly, NO_HIT, placings, requestOf, rollOdds, scoresOf, Weigher } from './exact-odds';
import { playAttack } from './halves';
import { attackerOf, modeOf } from './options';
import { NOBODY } from './targets';
import { targetsHalves } from './targets-half';

const SAMPLES = 300;
const DEAD = 6;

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

export function worstOn(log: LogId, played: Played[]): Verdict {
  return played
    .filter(({ request }) => request.view.log === log && request.actionId === 'hit')
    .map(({ result }) => result.verdict)
    .reduce((one, other) => ((other.severity ?? 0) >= (one.severity ?? 0) ? other : one), NO_HIT);
}

/** The worst that `play` does to this target, over many tries. */
function sampled(
  table: Table,
  { log, system }: CharacterView,
  reactions: Bout['reactions'],
  play: (bout: Bout) => Playing<unknown>,
): Odds {
  const forecast = defineBatch('forecast', function* (inPlay, _: LogId) {
    yield* play({ table: inPlay, system, reactions: { ...reactions }, played: [] });
    return { label: '', entries: [] };
  });
  return sampledOdds(SAMPLES, (die) => {
    const roller = { die, rollsAll: true, choosesAll: true };
    const progress = playBatch(table, { ...forecast(log), id: 'forecast' }, [], roller);
    return progress.done ? worstOn(log, progress.played) : undefined;
  });
}

/** Gives nothing where the attack has no roll. */
function strikeOn(
  table: Table,
  attack: Attack,
  targets: LogId[],
): { strike?: SheetRequest; ofChips?: Data } {
  const attacker = attackerOf(table, attack);
  const mode = modeOf(attacker, attack);
  if (!attacker || !mode) return {};
  const { move, ofChips } = strikeAt(attacker, attack, mode, targets, (log) =>
    characterView(table, log),
  );
  return { strike: requestOf(table, attacker, move), ofChips };
}

function oddsOn(
  table: Table,
  attack: Attack,
  view: CharacterView,
  mostHits: number,
): { odds: Odds; beaten?: number } {
  const { log, system } = view;
  const [target, ...again] = attack.targets.filter((each) => each.log === log);
  const { strike, ofChips } = strikeOn(table, attack, [log]);
  const isOneHit = strike ? mostHits <= 1 : again.length === 0;
  const scored = isOneHit && (strike ? scoresOf(strike) : certainly({ ...NO_HIT, hits: [{}] }));
  if (!target || !scored) {
    const play = (bout: Bout): Playing<unknown> => playAttack(bout, attack, (each) => each === log);
    return { odds: sampled(table, view, attack.reactions, play) };
  }

  const brought = weaponsPart(attackerOf(table, attack), attack);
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
  const { strike } = strikeOn(table, attack, logs.length > 0 ? logs : [NOBODY]);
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
  if (hits.length <= 1) return mixedOdds(new Weigher(table, view, reaction).blow(blow, 1));
  const aimed = [{ target: log, blow }];
  return sampled(table, view, { [log]: reaction }, (bout) => targetsHalves(bout, { aimed }));
}
