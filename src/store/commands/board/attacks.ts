/** One attack that lands several times: a burst on one target, or a blast on many. */
import { throwDice, type Die } from '../../../engine/dice';
import type { Data } from '../../../engine/fields';
import type { System } from '../../../engine/system';
import { counted } from '../../../engine/words';
import type { LogId } from '../../../log/ids';
import { fightStartEntries } from './fight';
import { defineBatch, entriesOf } from '../runner';
import { characterView, partyRecord, type CharacterView } from '../../views';

export const MOST_HITS_IN_BURST = 20;

export type Hit = {
  log: LogId;
  location?: string;
  /** The location roll, where the app made it. */
  rolled?: number;
};

export type Attack = {
  /** As typed for the first hit. */
  input: Data;
  hits: Hit[];
  /** With no fight running, whether it starts one or is played as outside a fight. */
  startsFight: boolean;
};

export function hitAt(log: LogId, location?: string): Hit {
  return { log, location };
}

export function rolledHit(log: LogId, { locationRoll }: System, die: Die): Hit {
  if (!locationRoll) return hitAt(log);
  const rolled = throwDice(locationRoll.dice, die);
  return { ...hitAt(log, locationRoll.locate(rolled)), rolled };
}

/** A hit on each, rolled for. A lone one is left to rules that read its location off the attack. */
export function openingHits(targets: CharacterView[], die: Die): Hit[] {
  return targets.map(({ log, system }) =>
    system.locationRoll?.readOffAttack && targets.length === 1
      ? hitAt(log)
      : rolledHit(log, system, die),
  );
}

/** What depends on the victim and the place, such as a shield, is worked out again for each hit. */
export function inputFor({ log, location }: Hit, input: Data): Data {
  const view = characterView(log);
  const placed = location ? { ...input, location } : input;
  return view?.system.actions.hit.adjust?.(placed, view.character.sheet, 'location') ?? placed;
}

export const attackBatch = defineBatch(
  'attack',
  function* (table, party: LogId, { input, hits, startsFight }: Attack) {
    const isRunning = Boolean(partyRecord(party)?.fight);
    const targets = new Set(hits.map(({ log }) => log));
    const name = characterView(hits[0]?.log ?? '')?.character.name;
    const played = yield* table.takeAll(
      hits.map((hit, index) => ({
        log: hit.log,
        action: 'hit',
        input: index === 0 ? input : inputFor(hit, input),
        inFight: isRunning || startsFight,
      })),
    );
    return {
      label: targets.size > 1 ? 'Area hit' : `${counted(hits.length, 'hit')} on ${name}`,
      entries: [
        ...(startsFight && !isRunning ? fightStartEntries(party) : []),
        ...entriesOf(played),
      ],
    };
  },
);
