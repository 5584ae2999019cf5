/** One attack, which may land several times: a burst on one target, or a blast on many. */
import { inputFrom } from '../../../engine/action';
import { throwDice, type Die } from '../../../engine/dice';
import { mapValues, withChanges, type Data } from '../../../engine/fields';
import type { Weapon } from '../../../engine/fight';
import { roll, type Answers } from '../../../engine/questions';
import type { Prompt } from '../../../engine/status';
import type { System } from '../../../engine/system';
import { counted } from '../../../engine/words';
import type { LogId } from '../../../log/ids';
import {
  defineBatch,
  entriesOf,
  type Move,
  type OpenBatch,
  type Played,
  type Playing,
  type TableInPlay,
} from '../../../table/batch';
import { fightStartEntries } from '../../../table/turns/fight';
import { characterView, partyRecord, type CharacterView } from '../../../table/views';
import { answeredIn } from '../../queries/kept-dice';
import { tableNow } from '../../state';
import { creditFor, secretCredits } from './credit';

export const MOST_HITS_IN_BURST = 20;

export type Hit = {
  log: LogId;
  /** What has been set for this hit alone: its location, and perhaps its cover or its damage. */
  own: Data;
  /** The location roll, where the app made it. */
  rolled?: number;
};

export type Attack = {
  /** What has been set for every hit. */
  input: Data;
  /** With an attack roll, each stands for all the hits that the roll gives on that target. */
  hits: Hit[];
  /** With no fight running, whether it starts one or is played as outside a fight. */
  startsFight: boolean;
  attacker?: LogId;
  weapon?: Weapon;
  /** The attack roll, on the attacker's sheet. */
  mode?: Prompt;
  /** The input of each target's Dodge, if they try one. */
  dodge?: Data;
};

export function hitAt(log: LogId, location?: string): Hit {
  return { log, own: location ? { location } : {} };
}

export function rolledHit(log: LogId, { locationRoll }: System, die: Die): Hit {
  if (!locationRoll) return hitAt(log);
  const rolled = throwDice(locationRoll.dice, die);
  return { ...hitAt(log, locationRoll.locate(rolled)), rolled };
}

/** A hit on each, rolled for. A lone one is left to rules that read its location off the attack. */
export function openingHits(targets: CharacterView[], die: Die): Hit[] {
  return targets.map(({ log, system }) =>
    system.locationRoll?.readOffAttack && targets.length === 1
      ? hitAt(log)
      : rolledHit(log, system, die),
  );
}

/** The whole input of one hit, as the pad shows it and as it is played. `rolled` is what dice settle. */
export function inputOfHit(
  { system, character }: CharacterView,
  { input }: Attack,
  { own }: Hit,
  rolled: Data = {},
): Data {
  // A location that the GM has picked stands, whatever the attack roll says.
  const { location = rolled.location } = { ...input, ...own };
  const given = { ...input, ...own, ...rolled, ...(location && { location }) };
  return inputFrom(system.actions.hit, character.sheet, given);
}

/** The first hit's input, with a switch such as Shield on only if it is on for every hit. */
export function inputOfAll(attack: Attack): Data {
  const [first = {}, ...others] = attack.hits.flatMap((hit) => {
    const view = characterView(tableNow(), hit.log);
    return view ? [inputOfHit(view, attack, hit)] : [];
  });
  return mapValues(first, (value, name) =>
    value === true ? others.every((other) => other[name]) : value,
  );
}

/** Whether this hit's location is still to be rolled when the attack is played. */
export function isUnplaced({ input }: Attack, { log, own }: Hit): boolean {
  const locationRoll = characterView(tableNow(), log)?.system.locationRoll;
  return !!locationRoll && !locationRoll.readOffAttack && !(own.location ?? input.location);
}

/** Takes changes on the pad for one hit or, with none selected, for all. `undefined` unsets. */
export function changedAttack(attack: Attack, changes: Partial<Data>, selected?: number): Attack {
  const unset = Object.fromEntries(Object.keys(changes).map((name) => [name, undefined]));
  const change = (hit: Hit, made: Partial<Data>): Hit => ({
    log: hit.log,
    own: withChanges(hit.own, made),
    rolled: 'location' in made ? undefined : hit.rolled,
  });
  if (selected !== undefined) {
    const hits = attack.hits.map((hit, index) => (index === selected ? change(hit, changes) : hit));
    return { ...attack, hits };
  }
  const hits = attack.hits.map((hit) => change(hit, unset));
  return { ...attack, input: withChanges(attack.input, changes), hits };
}

/** The attack roll, then each target's Dodge, and then each hit that is left. */
export function* playAttack(
  table: TableInPlay,
  attack: Attack,
  inFight: boolean,
): Playing<Played[]> {
  const { attacker = '', weapon, mode, dodge, hits } = attack;
  const targets = [...new Set(hits.map(({ log }) => log))].flatMap((log) => table.view(log) ?? []);
  const played: Played[] = [];
  let scored: Data[] | undefined;
  let blastDice: Answers = {};

  function* take(step: Omit<Move, 'inFight'>): Playing<Played | undefined> {
    const taken = yield* table.take({ ...step, inFight });
    if (taken) played.push(taken);
    return taken;
  }

  for (const target of targets) {
    const { log, system } = target;
    const isBlast = weapon !== undefined && system.attacks.isBlast?.(weapon) === true;
    if (mode && !(isBlast && scored)) {
      const rolled = yield* take({ log: attacker, action: mode.action, input: mode.input });
      scored = rolled?.result.verdict.hits ?? [];
    }
    const landing = hits
      .filter((hit) => hit.log === log)
      .flatMap((hit) => (scored ?? [{}]).map((settled) => ({ hit, settled: { ...settled } })));
    // Each who is caught in a blast has a location of their own.
    if (isBlast && log !== targets[0]?.log)
      for (const { settled } of landing) delete settled.location;

    const evasion = system.attacks.dodge;
    if (dodge && evasion && landing.length > 0) {
      const dodged = yield* take({ log, action: evasion.action, input: dodge });
      landing.length = Math.max(0, landing.length - (dodged?.result.verdict.cancels ?? 0));
    }

    for (const { hit, settled } of landing) {
      const view = table.view(log);
      if (!view || view.status.dead) break;
      if (system.locationRoll && isUnplaced(attack, hit) && !settled.location) {
        const { dice } = system.locationRoll;
        const asked = roll({ name: 'location', label: 'Location', dice });
        settled.location = system.locationRoll.locate(yield* table.ask(view.character.name, asked));
      }
      const input = inputOfHit(target, attack, hit, settled);
      const by = creditFor(attack, log);
      const taken = yield* take({ log, action: 'hit', input, by, given: blastDice });
      if (taken && isBlast) blastDice = { ...diceOfAttack(taken), ...blastDice };
    }
  }
  return played;
}

function diceOfAttack({ request, result }: Played): Answers {
  const shared = answeredIn(request, result.answers).filter(({ question }) => question.aboutAttack);
  return Object.fromEntries(shared.map(({ key, answer }) => [key, answer]));
}

export type AttackBatch = OpenBatch<[party: LogId, attack: Attack]>;

export const attackBatch = defineBatch('attack', function* (table, party: LogId, attack: Attack) {
  const { hits, startsFight, weapon } = attack;
  const isRunning = Boolean(partyRecord(table, party)?.fight);
  const played = yield* playAttack(table, attack, isRunning || startsFight);

  const isArea = new Set(hits.map(({ log }) => log)).size > 1;
  const name = characterView(table, hits[0]?.log ?? '')?.character.name;
  return {
    label: isArea ? 'Area hit' : `${weapon?.name ?? counted(hits.length, 'hit')} on ${name}`,
    entries: [
      ...(startsFight && !isRunning ? fightStartEntries(table, party) : []),
      ...entriesOf(played),
      ...secretCredits(party, attack, played),
    ],
  };
});
