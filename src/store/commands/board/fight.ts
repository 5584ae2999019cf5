/** A party's fight: its start, its rounds and its end. */
import { dequal } from 'dequal/lite';
import type { Status } from '../../../engine/status';
import type { Character } from '../../../log/character';
import type { LogId } from '../../../log/ids';
import { partyShape, type Party } from '../../../log/party';
import { roundSlot, roundsBeforeFight, roundsEnded } from '../../../log/rounds';
import type { Batch, Move, Played } from '../runner';
import { amendment } from '../characters';
import { newId, type NewEntry } from '../../command';
import { entryOf } from '../actions';
import { cardsOf, clearingEntries, crowdOf } from './foes';
import { save } from '../../storage/save';
import { useStore } from '../../state';
import { characterView, membersOf, partyRecord, type CharacterView, isInCrowd } from '../../views';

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

/** Foes to whom a round does nothing. A status is replaced when its sheet or the rules change. */
const unmoved = new WeakSet<Status>();

function isStirring(log: LogId): boolean {
  const status = characterView(log)?.status;
  return status !== undefined && !status.down && !unmoved.has(status);
}

export function endRoundBatch(party: LogId): Batch {
  const record = recordOf(party);
  const round = record.rounds + 1;
  const isMoot = ({ character }: CharacterView): boolean => roundsEnded(character) >= round;
  const move = (log: LogId): Move => ({ log, action: 'endRound', round, isMoot });
  const crowd = crowdOf(party).filter(isStirring);
  const ending = amendment(party, `Round ${roundOf(record) ?? 1} ended`, { rounds: round });

  return {
    label: 'End round',
    moves: [
      ...cardsOf(party).map(move),
      ...crowd.map((log) => ({ ...move(log), isRolledByApp: true })),
    ],
    newEntries(played) {
      const newEntries = played.flatMap((each) => {
        const { request, result } = each;
        if (!isInCrowd(request.view) || changedSheet(each)) return [entryOf(request, result)];
        // One who only passed a roll must make it again next round.
        if (Object.keys(result.answers).length === 0) unmoved.add(request.view.status);
        return [];
      });
      return [...newEntries, { ...ending, slot: roundSlot(party, round), mode: 'once' }];
    },
  };
}

export function endFightBatch(party: LogId, clearsFoes: boolean): Batch {
  const logs = [...cardsOf(party), ...(clearsFoes ? [] : crowdOf(party))];
  return {
    label: 'End the fight',
    moves: logs.map((log) => ({ log, action: 'endFight', eventId: newId() })),
    newEntries: (played) => [
      ...played
        .filter((each) => changedSheet(each) || each.request.view.character.inFight)
        .map(({ request, result }) => entryOf(request, result)),
      ...fightEndEntries(party, clearsFoes),
    ],
  };
}
