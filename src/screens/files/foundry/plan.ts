/** What the user has decided about one character in the preview. */
import type { Data } from '../../../engine/fields';
import type { Imported, Said } from '../../../files/foundry/shared/account';
import type { Character } from '../../../log/records/character';
import { systemIdOf, type LogId } from '../../../log/ids';
import type { Party } from '../../../log/records/party';
import { isFoe, type Arrival } from '../../../store/commands/backup/imports';
import { tableNow, useStore } from '../../../store/state';
import { mayChange, snapshotsOf } from '../../../table/views';

export interface Plan extends Pick<Arrival, 'target' | 'count'> {
  /** As read with what has been `said`. */
  character: Imported;
  isTicked: boolean;
  said: Said;
  /** The fields that the user has set. They stand, whatever is said afterwards. */
  edits: Data;
}

type Named = [log: LogId, name: string];

export function partiesRunHere(systemId: string): Named[] {
  return snapshotsOf<Party>(tableNow(), 'party')
    .filter(
      ({ log, record }) =>
        record.present && record.gm === useStore.getState().device && systemIdOf(log) === systemId,
    )
    .map(({ log, record }) => [log, record.name]);
}

export function charactersKeptHere(systemId: string): Named[] {
  return snapshotsOf<Character>(tableNow(), 'sheet')
    .filter(
      ({ log, record }) =>
        record.present && mayChange(tableNow(), record) && systemIdOf(log) === systemId,
    )
    .map(({ log, record }) => [log, record.name]);
}

/** A namesake is updated, and an NPC is a foe, wherever there is only one way to take that. */
export function firstPlan(character: Imported): Plan {
  const { systemId, name, asFoe } = character;
  const namesakes = charactersKeptHere(systemId).filter(([, other]) => other === name);
  const [only, second] = namesakes.length > 0 || !asFoe ? namesakes : partiesRunHere(systemId);
  const target = only && !second ? only[0] : '';
  return { character, target, count: 1, isTicked: namesakes.length < 2, said: {}, edits: {} };
}

export function arrivalOf(plan: Plan): Arrival {
  const { character, target, count, edits } = plan;
  const sheet = { ...character.sheet, ...(isFoe(plan) && character.asFoe), ...edits };
  return { systemId: character.systemId, name: character.name, sheet, target, count };
}
