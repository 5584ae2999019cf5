/** Reading the table: its sheets, its parties, and who may change them. */
import { dequal } from 'dequal/lite';
import { isOpenTo } from '../engine/action';
import type { Data } from '../engine/fields';
import type { Status } from '../engine/status';
import { actionOf, inWordsOf, type System } from '../engine/system';
import type { VersionVector } from '../log/entry';
import {
  isCharacterLog,
  kindOf,
  partyOfGmLog,
  systemIdOf,
  type LogId,
  type LogKind,
} from '../log/ids';
import { AWAY_NAMES, type Character } from '../log/records/character';
import { momentOf, type Party } from '../log/records/party';
import type { Rules } from '../log/records/rules';
import type { Snapshot } from '../log/fold/snapshot';
import { loadedSystem } from '../systems/registry';
import type { Table } from './table';

export interface CharacterView {
  log: LogId;
  system: System;
  character: Character;
  party?: Party;
  /** The party's, or else the character's own. */
  rules: Rules;
  status: Status;
  doubts: number;
  /** Another device changed it meanwhile, and the GM has yet to put the two together. */
  isWaiting: boolean;
  /** The entries that it is made from. */
  reached: VersionVector;
}

const views = new WeakMap<Snapshot, CharacterView>();

/** A foe who has fled or surrendered is down: they take no turn, and nobody aims at them. */
export function statusOf(system: System, { sheet, away }: Character, rules: Rules): Status {
  const status = system.status(sheet, rules.options);
  if (away === 'no' || status.dead) return status;
  const label = AWAY_NAMES[away];
  return { ...status, down: true, readiness: { label, severity: 2 } };
}

/** The same object for as long as the sheet and its party are unchanged. Its system must be loaded. */
export function characterView(table: Table, log: LogId): CharacterView | undefined {
  const snapshot = table.snapshots[log];
  const loaded = loadedSystem(systemIdOf(log));
  if (!snapshot || !loaded || !isCharacterLog(log)) return undefined;

  const character = snapshot.record as Character;
  const party = partyRecord(table, character.party);
  const known = views.get(snapshot);
  if (known && known.party === party) return known;

  const rules = party?.rules ?? character.rules;
  const system = inWordsOf(loaded, rules.options);
  // A party changes every round. A card redraws only when its `status` is a new object.
  const isSameRules = known && dequal(known.rules.options, rules.options);
  const status = isSameRules ? known.status : statusOf(system, character, rules);
  const { doubts, reached } = snapshot;
  const isWaiting = snapshot.unsettled === 'meeting' || snapshot.unsettled === 'update';
  const view = { log, system, character, party, rules, status, doubts, isWaiting, reached };
  views.set(snapshot, view);
  return view;
}

/** A deleted party too, whose deletion must still reach its phones. */
export function partyRecordOrDeleted(table: Table, log: LogId): Party | undefined {
  return table.snapshots[log]?.record as Party | undefined;
}

export function partyRecord(table: Table, log: LogId): Party | undefined {
  const record = partyRecordOrDeleted(table, log);
  return record?.present ? record : undefined;
}

/** Every log of one kind that is in memory, deleted ones too. */
export function snapshotsOf<Record extends Data>(table: Table, kind: LogKind): Snapshot<Record>[] {
  const snapshots: Snapshot[] = Object.values(table.snapshots);
  return snapshots.filter(({ log }) => kindOf(log) === kind) as Snapshot<Record>[];
}

/** The party's characters who are neither deleted nor retired. */
export function membersOf(table: Table, party: LogId): LogId[] {
  return snapshotsOf<Character>(table, 'sheet')
    .filter(({ record }) => record.present && !record.retired && record.party === party)
    .map(({ log }) => log);
}

/** Players change their own sheets, and the GM changes all. */
export function mayChange(table: Table, character: Character): boolean {
  if (character.player === table.device) return true;
  // A deleted party's too, whose characters stay with its GM.
  const party = partyRecordOrDeleted(table, character.party);
  return party ? party.gm === table.device : character.player === '';
}

/** Whether a player's phone, which is still in the party, plays this character. */
export function isOnAPhone({ character: { player }, party }: CharacterView): boolean {
  const listed = party?.devices.find(({ id }) => id === player);
  return !!party && !['', party.gm].includes(player) && !listed?.removed && !listed?.left;
}

/** A player's phone follows the GM's rules; it does not set them. */
export function maySetRules(table: Table, log: LogId): boolean {
  return kindOf(log) !== 'party' || partyRecord(table, log)?.gm === table.device;
}

/** The app makes the choices of a foe who has only a tile. */
export function isInCrowd({ log, character }: CharacterView): boolean {
  return kindOf(log) === 'foe' && character.group !== '';
}

/** Whether this device runs the character's party, or is live with the one that does. */
export function followsGm(
  table: Table,
  { character, party }: Pick<CharacterView, 'character' | 'party'>,
): boolean {
  return party?.gm === table.device || (!!party && table.liveWithGm.includes(character.party));
}

/** The round that this character is in, if they are in a fight. */
export function roundOn(table: Table, view: CharacterView): number | undefined {
  return momentOf(view.character, view.party, followsGm(table, view)).round;
}

/** Whether this device is the GM of the party that a log belongs to. */
export function isRunHere(table: Table, log: LogId): boolean {
  const party = isCharacterLog(log) ? table.snapshots[log]?.record.party : partyOfGmLog(log);
  return partyRecordOrDeleted(table, party as LogId)?.gm === table.device;
}

export function mayTake(
  { system, character, rules }: CharacterView,
  { action: id }: { action: string },
): boolean {
  const action = actionOf(system, id);
  return action !== undefined && isOpenTo(action, character.sheet, rules.options);
}
