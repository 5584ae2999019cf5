/** Whom a phone can attack, and all that it is told of a foe. */
import type { AnySheet } from '../../engine/action';
import { murmur } from '../../log/hash';
import { kindOf, type LogId } from '../../log/ids';
import type { Party } from '../../log/records/party';
import { foesOf, numberOf } from '../foes';
import type { Table } from '../table';
import { membersOf, type CharacterView } from '../views';

/** Stands for the target of an attack that names none. Its hits are only read out. */
export const NOBODY = '';
/** Stands for a target that only the GM can name. */
export const GM_PICKS = 'picked';

const FOE_HANDLE = 'unseen-';

type ShownFoe = Party['shownFoes'][number]['foes'][number];

/** How a sheet is named on other devices. A foe's says nothing of its group. */
export function handleOf(log: LogId): string {
  return kindOf(log) === 'foe' ? FOE_HANDLE + murmur(log) : log;
}

/** Only the GM's device can find a foe. */
export function logOf(table: Table, party: LogId, handle: string): LogId | undefined {
  if (kindOf(handle) === 'sheet')
    return membersOf(table, party).includes(handle) ? handle : undefined;
  return foesOf(table, party).find((log) => handleOf(log) === handle);
}

export function shownFoe({ log, character, status }: CharacterView): ShownFoe {
  const { size } = character.sheet;
  const state = status.down || !status.awake ? 'down' : status.severity > 0 ? 'hurt' : 'up';
  return {
    id: handleOf(log),
    number: numberOf(log),
    size: typeof size === 'number' ? size : null,
    state,
  };
}

export interface FoeInSight extends Omit<ShownFoe, 'id'> {
  /** The handle, which stands in an attack where a log would. */
  log: string;
  name: string;
}

/** The groups that the GM has shown. */
export function targetsFor({
  party,
}: CharacterView): { id: string; name: string; foes: FoeInSight[] }[] {
  return (party?.shownFoes ?? [])
    .filter(({ foes }) => foes.length > 0)
    .map(({ id, name, foes }) => ({
      id,
      name,
      foes: foes.map(({ id: log, ...foe }) => ({
        ...foe,
        log,
        name: foes.length === 1 && foe.number === 1 ? name : `${name} ${foe.number}`,
      })),
    }));
}

export function foeInSight(view: CharacterView, handle: string): FoeInSight | undefined {
  return targetsFor(view)
    .flatMap(({ foes }) => foes)
    .find(({ log }) => log === handle);
}

/** Whether a phone's target is a foe whom the GM has since cleared or hidden. */
export function isLostToSight(view: CharacterView, target: string): boolean {
  return target.startsWith(FOE_HANDLE) && !foeInSight(view, target);
}

/** As much of a shown foe's sheet as the attacker knows. */
export function sheetInSight(attacker: CharacterView, handle: string): AnySheet | undefined {
  const size = foeInSight(attacker, handle)?.size ?? null;
  return size === null ? undefined : { ...attacker.system.sheet.initial, size };
}
