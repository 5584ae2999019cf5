/** A party's fight: its start, its rounds and its end. */
import { dequal } from 'dequal/lite';
import type { Character } from '../../../log/character';
import type { LogId } from '../../../log/ids';
import { partyShape, type Party } from '../../../log/party';
import { roundSlot, roundsBeforeFight, roundsEnded } from '../../../log/rounds';
import { defineBatch, entriesOf, type Played, type Step } from '../runner';
import { amendment } from '../characters';
import type { NewEntry } from '../../command';
import { cardsOf, clearingEntries, crowdOf } from './foes';
import { save } from '../../storage/save';
import { useStore } from '../../state';
import { membersOf, partyRecord, type CharacterView, isInCrowd } from '../../views';

function recordOf(party: LogId): Party {
  return partyRecord(party) ?? partyShape(undefined).initial;
}

/** The round being played, counted from the start of this fight. */
export function roundOf({ fight, rounds }: Party): number | undefined {
  return fight ? Math.max(0, rounds - fight.roundsBefore) + 1 : undefined;
}

/** A phone may have ended rounds that the board never did, and their numbers are used up. */
function highestCount(party: LogId): number {
  const { snapshots } = useStore.getState();
  const counts = membersOf(party).map((log) => roundsEnded(snapshots[log]?.record as Character));
  return Math.max(recordOf(party).rounds, ...counts);
}

export function fightStartEntry(party: LogId): NewEntry {
  const rounds = highestCount(party);
  return amendment(party, 'Fight started', { rounds, fight: { roundsBefore: rounds } });
}

export function startFight(party: LogId): Promise<boolean> {
  return save('Start the fight', [fightStartEntry(party)]);
}

/**
 * How many of the coming rounds would pass this character by, where that is more than a player
 * ending this round first can explain: their phone played on while it was out of reach.
 */
export function roundsAhead({ character, party }: CharacterView): number {
  if (!party?.fight) return 0;
  const lead = roundsEnded(character, party) - party.rounds;
  return lead > 1 || roundsBeforeFight(character) > party.rounds ? lead : 0;
}

/** Takes the rounds that phones are ahead by as an earlier fight's. The round's number stays. */
export function setRoundsAside(party: LogId): Promise<boolean> {
  const rounds = highestCount(party);
  const roundsBefore = rounds - (roundOf(recordOf(party)) ?? 1) + 1;
  const summary = 'Rounds from before this fight set aside';
  return save(summary, [amendment(party, summary, { rounds, fight: { roundsBefore } })]);
}

export function fightEndEntries(party: LogId, clearsFoes: boolean): NewEntry[] {
  const ending = amendment(party, 'Fight ended', { rounds: highestCount(party), fight: null });
  return [ending, ...(clearsFoes ? clearingEntries(party) : [])];
}

function changedSheet({ request, result }: Played): boolean {
  return !dequal(request.situation.sheet, result.sheet);
}

/** Whether the table would want to hear of it. A horde's rolls that changed nothing are left out. */
export function isNews(played: Played): boolean {
  if (isInCrowd(played.request.view) && !changedSheet(played)) return false;
  const { gains, verdict } = played.result;
  return gains.length > 0 || verdict.severity !== undefined;
}

export const endRoundBatch = defineBatch('endRound', function* (table, party: LogId) {
  const record = recordOf(party);
  const round = record.rounds + 1;
  const step = (log: LogId): Step => ({ log, action: 'endRound', round });
  const isDue = (log: LogId): boolean => {
    const view = table.view(log);
    return view !== undefined && roundsEnded(view.character) < round;
  };
  const played = yield* table.takeAll(cardsOf(party).filter(isDue).map(step));

  // Most of a horde have equal sheets. Where a round does nothing to one, it does nothing to any.
  const unmoved = new Set<string>();
  for (const log of crowdOf(party).filter(isDue)) {
    const view = table.view(log);
    const sheet = JSON.stringify(view?.character.sheet);
    if (view?.status.down || unmoved.has(sheet)) continue;
    const taken = yield* table.take({ ...step(log), isRolledByApp: true });
    if (taken && changedSheet(taken)) played.push(taken);
    else if (taken && Object.keys(taken.result.answers).length === 0) unmoved.add(sheet);
  }

  const ending = amendment(party, `Round ${roundOf(record) ?? 1} ended`, { rounds: round });
  return {
    label: 'End round',
    entries: [...entriesOf(played), { ...ending, slot: roundSlot(party, round), mode: 'once' }],
  };
});

export const endFightBatch = defineBatch(
  'endFight',
  function* (table, party: LogId, clearsFoes: boolean) {
    const logs = [...cardsOf(party), ...(clearsFoes ? [] : crowdOf(party))];
    const played = yield* table.takeAll(logs.map((log) => ({ log, action: 'endFight' })));
    const kept = played.filter((each) => changedSheet(each) || each.request.view.character.inFight);
    return {
      label: 'End the fight',
      entries: [...entriesOf(kept), ...fightEndEntries(party, clearsFoes)],
    };
  },
);
