/** The one way that an attack is played: the attacker's half, a blow, and the target's half. */
import { inputFrom, type Blow } from '../../engine/action';
import { NO_REACTION, type Chip, type Mode } from '../../engine/attacks';
import type { ChoiceField, Data } from '../../engine/fields';
import { choose, roll, type Answers } from '../../engine/questions';
import type { Prompt } from '../../engine/status';
import type { System } from '../../engine/system';
import { counted } from '../../engine/words';
import type { Content } from '../../log/entry';
import type { LogId } from '../../log/ids';
import type { Move, Played, Playing, TableInPlay } from '../batch';
import type { Circumstances } from '../requests';
import { isInCrowd, type CharacterView } from '../views';
import {
  lacksLocation,
  targetAt,
  targetLogs,
  typedPart,
  weaponsPart,
  type Attack,
  type Target,
} from './attack';
import { chipsOn, modeOf, sheetSeen, type Viewer } from './options';
import { blowToStore, chipsToStore } from './secrecy';
import { NOBODY } from './targets';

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

function* take(bout: Bout, move: Move): Playing<Played | undefined> {
  const taken = yield* bout.table.take({
    inFight: bout.inFight,
    ...bout.circumstancesOf?.(move.log, move.action),
    ...move,
  });
  if (taken) bout.played.push(taken);
  return taken;
}

function* takeAfterwards(bout: Bout, log: LogId, prompts: Prompt[] = []): Playing<void> {
  for (const { action, input } of prompts) yield* take(bout, { log, action, input });
}

function litChips(attacker: CharacterView, attack: Attack, targets: LogId[], view: Viewer): Chip[] {
  const seen = targets.map((log) => sheetSeen(view, attacker, log));
  return chipsOn(attacker, attack, seen).filter(({ isLit }) => isLit);
}

/** What the chips add to the threat of an attack roll, which may not have been told of them all. */
export function threatOfChips(
  attacker: CharacterView,
  attack: Attack,
  targets: LogId[],
  view: Viewer,
): Data | undefined {
  const { system, character } = attacker;
  const lit = litChips(attacker, attack, targets, view).map(({ id }) => id);
  return attack.weapon && system.attacks.threatOf?.(attack.weapon, character.sheet, lit);
}

/** The move that makes the attack roll against these targets. */
export function strikeMove(
  attacker: CharacterView,
  attack: Attack,
  mode: Mode,
  targets: LogId[],
  view: Viewer,
): Move {
  const lit = litChips(attacker, attack, targets, view);
  const { chips, unnamed } = chipsToStore(attacker, targets, lit);
  const input = {
    ...mode.input,
    weapon: attack.weapon ?? null,
    chips,
    modifier: attack.modifier + unnamed,
    location: attack.input.location ?? attack.targets[0]?.own.location ?? null,
    targets: targets.length,
    isInCrowd: isInCrowd(attacker),
  };
  return { log: attacker.log, action: mode.action, input };
}

/** Needs only the attacker's own sheet. */
export function* attackersHalf(bout: Bout, attack: Attack): Playing<Volley> {
  const { table, system } = bout;
  const attacker = attack.attacker ? table.view(attack.attacker) : undefined;
  const mode = modeOf(attacker, attack);
  const targets = attack.targets.length > 0 ? attack.targets : [targetAt(NOBODY)];
  const logs = targetLogs({ ...attack, targets });
  let brought: Data | undefined;

  function* placed(target: Target, settled: Data = {}): Playing<Data> {
    brought ??= weaponsPart(attacker, attack);
    const hit = { ...brought, ...settled, ...typedPart(system, attack, target) };
    if (!lacksLocation(system, attack, hit)) return hit;
    const name = (target.log && table.view(target.log)?.character.name) || 'The hit';
    return { ...hit, ...(yield* rollLocation(table, system, name)) };
  }

  const aimed: Aimed[] = [];
  const isBlast = attack.weapon && system.attacks.isBlast?.(attack.weapon);
  if (!attacker || !mode) {
    for (const log of logs) {
      const hits: Data[] = [];
      for (const target of targets) if (target.log === log) hits.push(yield* placed(target));
      aimed.push({ target: log, blow: { hits } });
    }
    return { aimed, isBlast };
  }

  for (const sharing of mode.spread ? [logs] : logs.map((log) => [log])) {
    const struck = yield* take(bout, strikeMove(attacker, attack, mode, sharing, table.view));
    const { hits: scored = [], threat, test, afterwards } = struck?.result.verdict ?? {};
    yield* takeAfterwards(bout, attacker.log, afterwards);

    const whole = threat && { ...threat, ...threatOfChips(attacker, attack, sharing, table.view) };
    const dealt = sharing.map((target): Aimed => ({
      target,
      blow: { hits: [], threat: whole, test },
    }));
    for (const [index, settled] of scored.entries()) {
      const isRandom = mode.spread === 'random' && dealt.length > 1;
      const turn = isRandom ? yield* pickAtRandom(table, dealt.length) : index % dealt.length;
      const { target, blow } = dealt[turn] as Aimed;
      blow.hits.push(yield* placed(targets.find(({ log }) => log === target) as Target, settled));
    }
    // One who is dealt no hit may yet be passed some.
    if (scored.length > 0 || test) aimed.push(...dealt);
  }
  return { aimed, isBlast, passesOn: mode.spread === 'burst' };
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

/** What the targets' halves of one attack hand on to each other. */
interface Handed {
  /** Whether a hit that finds its target down has anyone else to go to. */
  canPass: boolean;
  /** Kept only for a blast. */
  dice?: Answers;
}

/** Plays each target's half, and gives their replies. Needs only the targets' own sheets. */
export function* targetsHalves(bout: Bout, { aimed, passesOn, isBlast }: Volley): Playing<Aimed[]> {
  const replies: Aimed[] = [];
  const handed: Handed = { canPass: false, dice: isBlast ? {} : undefined };
  const isUp = ({ target }: Aimed): boolean => bout.table.view(target)?.status.down === false;
  const queue = [...aimed];

  for (let next = queue.shift(); next; next = queue.shift()) {
    const { target, blow } = next;
    const heir = passesOn
      ? [...queue, ...aimed].find((each) => each.target !== target && isUp(each))
      : undefined;
    handed.canPass = heir !== undefined;
    const { reply, unspent } = yield* targetsHalf(bout, next, handed);
    if (reply) replies.push({ target, blow: reply });
    if (!heir || unspent.length === 0) continue;

    const place = queue.indexOf(heir);
    const own = place < 0 ? [] : heir.blow.hits;
    const passed = { target: heir.target, blow: { ...blow, hits: [...own, ...unspent] } };
    queue.splice(place < 0 ? queue.length : place, 1, passed);
  }
  return replies;
}

function* targetsHalf(
  bout: Bout,
  { target: log, blow }: Aimed,
  handed: Handed,
): Playing<{ reply?: Blow; unspent: Data[] }> {
  const { table } = bout;
  const isDone = (view?: CharacterView): boolean =>
    !view || view.status.dead || (handed.canPass && view.status.down);
  const before = table.view(log);
  if (!before || isDone(before)) return { unspent: blow.hits };

  const by = bout.creditOn?.(log);
  const defence = defenceMove(before, blow, yield* reactionTo(bout, before, blow));
  const defended = defence && (yield* take(bout, { ...defence, by }));
  const { hits = blow.hits, reply, afterwards } = defended?.result.verdict ?? {};

  for (const [index, hit] of hits.entries()) {
    const view = table.view(log);
    if (!view || isDone(view)) return { reply, unspent: hits.slice(index) };
    const input = inputFrom(view.system.actions.hit, view.character.sheet, hit);
    const taken = yield* take(bout, { log, action: 'hit', input, by, given: handed.dice });
    if (taken && handed.dice) handed.dice = { ...diceOfAttack(taken), ...handed.dice };
  }
  yield* takeAfterwards(bout, log, afterwards);
  if (blow.test && table.view(log)?.status.awake)
    yield* take(bout, { log, action: 'takeTest', input: blow.test });
  return { reply, unspent: [] };
}

/** The move by which they meet a blow, unless its hits simply land. */
export function defenceMove(
  { log, system, character }: CharacterView,
  blow: Blow,
  reaction: string,
): Move | undefined {
  const { hits, threat, isReply } = blow;
  if (isReply) return threat && { log, action: 'reply', input: threat };
  const isDefended = system.attacks.isDefended?.(blow, character.sheet, reaction);
  return isDefended ? { log, action: 'defend', input: { ...threat, hits, reaction } } : undefined;
}

/** The reaction that is taken where nobody is asked: the one chosen, or else the best. */
export function usualReaction(
  { system, character }: CharacterView,
  blow: Blow,
  chosen?: string,
): string {
  const [best] = system.attacks.reactions?.(blow, character.sheet) ?? [];
  if (!best) return NO_REACTION;
  return chosen ?? (blow.threat ? best.id : NO_REACTION);
}

function* reactionTo(bout: Bout, view: CharacterView, blow: Blow): Playing<string> {
  const { log, system, character } = view;
  const open = system.attacks.reactions?.(blow, character.sheet) ?? [];
  const chosen = bout.reactions[log];
  if (chosen !== undefined || open.length < 2 || !blow.threat || isInCrowd(view)) {
    return usualReaction(view, blow, chosen);
  }
  const question = choose({
    name: 'reaction',
    label: `${counted(blow.hits.length, 'hit')} coming`,
    options: open.map(({ id, label, detail }) => ({ value: id, label, detail })),
  });
  return (bout.reactions[log] = yield* bout.table.ask(character.name, question));
}

function diceOfAttack({ result }: Played): Answers {
  const shared = result.answered.filter(({ question }) => question.aboutAttack);
  return Object.fromEntries(shared.map(({ key, answer }) => [key, answer]));
}

/** Plays what the targets sent back. */
export function* hearReplies(bout: Bout, attacker: LogId, replies: Aimed[]): Playing<void> {
  const aimed = replies.map(({ blow }) => ({ target: attacker, blow }));
  yield* targetsHalves({ ...bout, creditOn: undefined }, { aimed });
}

/** Both halves. Gives the blows at those whose half is not played here. */
export function* playAttack(
  bout: Bout,
  attack: Attack,
  isPlayedHere: (log: LogId) => boolean,
): Playing<Volley> {
  const volley = yield* attackersHalf(bout, attack);
  const aimed = volley.aimed.map(({ target, blow }) => ({
    target,
    blow: blowToStore(attack.attacker, target ? bout.table.view(target) : undefined, blow),
  }));
  const here = aimed.filter(({ target }) => isPlayedHere(target));
  const replies = yield* targetsHalves(bout, { ...volley, aimed: here });
  if (attack.attacker) yield* hearReplies(bout, attack.attacker, replies);
  return { ...volley, aimed: aimed.filter((each) => !here.includes(each)) };
}
