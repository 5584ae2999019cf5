/** What both halves of an attack work with. */
import type { Blow } from '../../engine/action';
import type { ChoiceField, Data } from '../../engine/fields';
import { roll } from '../../engine/questions';
import type { Prompt } from '../../engine/status';
import type { System } from '../../engine/system';
import type { Content } from '../../log/entry';
import type { LogId } from '../../log/ids';
import type { Move, Played, Playing, TableInPlay } from '../batch';
import type { Circumstances } from '../requests';

export type Aimed = { target: LogId; blow: Blow };

/** The blows of one attack. */
export type Volley = {
  aimed: Aimed[];
  /** The hits that are left when a target goes down pass to the next. */
  passesOn?: boolean;
  /** Each target has a location of their own, and all share the dice that are still to be rolled. */
  isBlast?: boolean;
};

/** What the steps of an attack have in common. */
export interface Bout {
  table: TableInPlay;
  system: System;
  inFight?: boolean;
  /** Those that have been chosen. One that is asked for is added, so that it is asked once. */
  reactions: Record<LogId, string>;
  /** Whom the entries on this sheet name as the attacker. */
  creditOn?(log: LogId): Content['by'];
  /** Called once for each step that is taken. */
  circumstancesOf?(log: LogId, action: string): Circumstances;
  /** Filled in as the steps are taken. */
  played: Played[];
}

export function* take(bout: Bout, move: Move): Playing<Played | undefined> {
  const taken = yield* bout.table.take({
    inFight: bout.inFight,
    ...bout.circumstancesOf?.(move.log, move.action),
    ...move,
  });
  if (taken) bout.played.push(taken);
  return taken;
}

export function* takeAfterwards(bout: Bout, log: LogId, prompts: Prompt[] = []): Playing<void> {
  for (const { action, input } of prompts) yield* take(bout, { log, action, input });
}

export function* rollLocation(
  table: TableInPlay,
  { locationRoll, actions }: System,
  name: string,
): Playing<Data> {
  if (!locationRoll) return {};
  const { dice, locate } = locationRoll;
  const { options } = actions.hit.input.fields.location as ChoiceField;
  const means = (total: number): string => options[locate(total)] ?? '';
  const asked = roll({ name: 'location', label: 'Location', dice, means });
  return { location: locate(yield* table.ask(name, asked)) };
}

/** Gives a place in a list of this length. */
export function* pickAtRandom(table: TableInPlay, length: number): Playing<number> {
  const asked = roll({
    name: 'target',
    label: 'Which target',
    dice: { count: 1, sides: length },
    isByApp: true,
  });
  return (yield* table.ask('At random', asked)) - 1;
}
