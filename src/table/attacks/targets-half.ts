/** A target's half needs only the blow and their own sheet: a defence, and each hit that is left. */
import { inputFrom, type Blow } from '../../engine/action';
import { NO_REACTION } from '../../engine/attacks';
import type { Data } from '../../engine/fields';
import { choose, type Answers } from '../../engine/questions';
import { counted } from '../../engine/words';
import type { Move, Played, Playing } from '../batch';
import { isInCrowd, type CharacterView } from '../views';
import { take, takeAfterwards, type Aimed, type Bout, type Volley } from './bout';

/** What the targets' halves of one attack hand on to each other. */
interface Handed {
  /** Whether a hit that finds its target down has anyone else to go to. */
  canPass: boolean;
  /** Kept only for a blast. */
  dice?: Answers;
}

/** Plays each target's half, and gives their replies. */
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
