/** Sheets out: what screens read from the store. */
import { dequal } from 'dequal/lite';
import { use } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isOpenTo } from '../engine/action';
import type { Data } from '../engine/fields';
import type { Status } from '../engine/status';
import { actionOf, type System } from '../engine/system';
import type { Character } from '../log/records/character';
import type { Snapshot } from '../log/snapshot';
import {
  isCharacterLog,
  kindOf,
  partyOfGmLog,
  systemIdOf,
  type LogId,
  type LogKind,
} from '../log/ids';
import type { VersionVector } from '../log/entry';
import { momentOf, type Party } from '../log/records/party';
import type { Rules } from '../log/records/rules';
import { hasPassed } from '../log/records/time';
import { loadSystem, loadedSystem } from '../systems/registry';
import { inWordsOf } from '../systems/wording';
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
  /** The entries that it is made from. */
  reached: VersionVector;
}

const views = new WeakMap<Snapshot, CharacterView>();

/** The same object for as long as the sheet and its party are unchanged. Its system must be loaded. */
export function characterView(
  log: LogId,
  state: State = useStore.getState(),
): CharacterView | undefined {
  const snapshot = state.snapshots[log];
  const loaded = loadedSystem(systemIdOf(log));
  if (!snapshot || !loaded) return undefined;

  const character = snapshot.record as Character;
  const party = partyRecord(character.party, state);
  const known = views.get(snapshot);
  if (known && known.party === party) return known;

  const rules = party?.rules ?? character.rules;
  const system = inWordsOf(loaded, rules.options);
  // A party changes every round. A card redraws only when its `status` is a new object.
  const isSameRules = known && dequal(known.rules.options, rules.options);
  const status = isSameRules ? known.status : system.status(character.sheet, rules.options);
  const { reviews, reached } = snapshot;
  const view = { log, system, character, party, rules, status, reviews, reached };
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

/** The app makes the choices of a foe who has only a tile. */
export function isInCrowd({ log, character }: CharacterView): boolean {
  return kindOf(log) === 'foe' && character.group !== '';
}

/** Whether this device runs the character's party, or is live with the one that does. */
export function followsGm(
  { character, party }: Pick<CharacterView, 'character' | 'party'>,
  state: State = useStore.getState(),
): boolean {
  return party?.gm === state.device || (!!party && state.liveWithGm.includes(character.party));
}

/** The round that this character is in, if they are in a fight. */
export function roundOn(
  view: CharacterView,
  state: State = useStore.getState(),
): number | undefined {
  return momentOf(view.character, view.party, followsGm(view, state)).round;
}

/** The same on every device for as long as this round lasts, to name what is done once in it. */
export function roundName(view: CharacterView): string {
  const {
    day,
    fight = `day ${day}`,
    round = 0,
  } = momentOf(view.character, view.party, followsGm(view));
  return `${fight}:${round}`;
}

/** Whether this device is the GM of the party that a log belongs to. */
export function isRunHere(log: LogId, state: State = useStore.getState()): boolean {
  const party = isCharacterLog(log) ? state.snapshots[log]?.record.party : partyOfGmLog(log);
  return partyRecordOrDeleted(party as LogId, state)?.gm === state.device;
}

/** Whether they have had their turn in the round that they are in. */
export function hasHadTurn(view: CharacterView, state: State = useStore.getState()): boolean {
  const when = momentOf(view.character, view.party, followsGm(view, state));
  return view.status.hasActed === true || hasPassed(view.character.clock, { when, step: 'turn' });
}

export function mayTake(
  { system, character, rules }: CharacterView,
  { action: id }: { action: string },
): boolean {
  const action = actionOf(system, id);
  return action !== undefined && isOpenTo(action, character.sheet, rules.options);
}

/** The characters that this device may change, deleted ones too, by name. */
export function useOwnCharacters(): Snapshot<Character>[] {
  return useStore(
    useShallow((state) =>
      snapshotsOf<Character>('sheet', state)
        .filter(({ record }) => record.name !== '' && mayChange(record, state))
        .toSorted((one, other) => one.record.name.localeCompare(other.record.name)),
    ),
  );
}
