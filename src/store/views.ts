/** Sheets out: what screens read from the store. */
import { dequal } from 'dequal/lite';
import { use } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Data } from '../engine/fields';
import type { Status } from '../engine/status';
import type { System } from '../engine/system';
import type { Character } from '../log/character';
import type { Snapshot } from '../log/snapshot';
import { kindOf, systemIdOf, type LogId, type LogKind } from '../log/ids';
import type { Party } from '../log/party';
import type { Rules } from '../log/rules';
import { loadSystem, loadedSystem } from '../systems/registry';
import { useStore, type State } from './state';

export interface CharacterView {
  log: LogId;
  system: System;
  character: Character;
  party?: Party;
  /** The party's, or else the character's own. */
  rules: Rules;
  status: Status;
  reviews: number;
}

const views = new WeakMap<Snapshot, CharacterView>();

/** The same object for as long as the sheet and its party are unchanged. Its system must be loaded. */
export function characterView(
  log: LogId,
  state: State = useStore.getState(),
): CharacterView | undefined {
  const snapshot = state.snapshots[log];
  const system = loadedSystem(systemIdOf(log));
  if (!snapshot || !system) return undefined;

  const character = snapshot.record as Character;
  const party = partyRecord(character.party, state);
  const known = views.get(snapshot);
  if (known && known.party === party) return known;

  const rules = party?.rules ?? character.rules;
  // A party changes every round. A card redraws only when its `status` is a new object.
  const isSameRules = known && dequal(known.rules.options, rules.options);
  const status = isSameRules ? known.status : system.status(character.sheet, rules.options);
  const view = { log, system, character, party, rules, status, reviews: snapshot.reviews };
  views.set(snapshot, view);
  return view;
}

/** A deleted party too, whose deletion must still reach its phones. */
export function partyRecordOrDeleted(
  log: LogId,
  state: State = useStore.getState(),
): Party | undefined {
  return state.snapshots[log]?.record as Party | undefined;
}

export function partyRecord(log: LogId, state: State = useStore.getState()): Party | undefined {
  const record = partyRecordOrDeleted(log, state);
  return record?.present ? record : undefined;
}

/** Every log of one kind that is in memory, deleted ones too. */
export function snapshotsOf<Record extends Data>(
  kind: LogKind,
  state: State = useStore.getState(),
): Snapshot<Record>[] {
  const snapshots: Snapshot[] = Object.values(state.snapshots);
  return snapshots.filter(({ log }) => kindOf(log) === kind) as Snapshot<Record>[];
}

/** The party's characters who are neither deleted nor retired. */
export function membersOf(party: LogId, state: State = useStore.getState()): LogId[] {
  return snapshotsOf<Character>('sheet', state)
    .filter(({ record }) => record.present && !record.retired && record.party === party)
    .map(({ log }) => log);
}

const loading = new Map<string, Promise<System>>();

/** Suspends until the system's code has loaded. */
export function useSystem(id: string): System {
  // React replays a component that suspended, and it must then call `use` again.
  const system = loading.has(id) ? undefined : loadedSystem(id);
  if (system) return system;
  if (!loading.has(id)) loading.set(id, loadSystem(id));
  return use(loading.get(id) as Promise<System>);
}

export function useCharacter(log: LogId): CharacterView | undefined {
  useSystem(systemIdOf(log));
  return useStore((state) => characterView(log, state));
}

export function useSnapshots<Record extends Data>(kind: LogKind): Snapshot<Record>[] {
  return useStore(useShallow((state) => snapshotsOf<Record>(kind, state)));
}

/** Players change their own sheets, and the GM changes all. */
export function mayChange(character: Character, state: State = useStore.getState()): boolean {
  if (character.player === state.device) return true;
  // A deleted party's too, whose characters stay with its GM.
  const party = partyRecordOrDeleted(character.party, state);
  return party ? party.gm === state.device : character.player === '';
}

/** A player's phone follows the GM's rules; it does not set them. */
export function maySetRules(log: LogId, state: State = useStore.getState()): boolean {
  return kindOf(log) !== 'party' || partyRecord(log, state)?.gm === state.device;
}

export interface Helper {
  log: LogId;
  name: string;
  /** Their values for an input with this role. */
  offers: Data;
}

/** The other party members who can serve as a medic, say, or a donor. */
export function helpersOf(
  { log: patient, character, party, system }: CharacterView,
  role: string,
): Helper[] {
  const others = party ? membersOf(character.party).filter((log) => log !== patient) : [];
  return others.flatMap((log) => {
    const member = characterView(log);
    const offers = member && system.roles[role]?.(member.character.sheet, member.rules.options);
    return offers ? [{ log, name: member.character.name, offers }] : [];
  });
}

/** The app makes the choices of a foe who has only a tile. */
export function isInCrowd({ log, character }: CharacterView): boolean {
  return kindOf(log) === 'foe' && character.group !== '';
}
