import { expect, test } from 'vitest';
import type { Data } from '../../../src/engine/fields';
import type { Choice } from '../../../src/engine/questions';
import { seededDie } from '../../../src/engine/seeded';
import { attackBatch } from '../../../src/table/attacks/batch';
import type { Batch } from '../../../src/table/batch';
import { crowdOf, newFoeEntries } from '../../../src/table/foes';
import type { Answer } from '../../../src/table/play-batch';
import { dryBoard, type Board } from '../../../src/table/rehearsal/board';
import { stageOf, type Sides } from '../../../src/table/rehearsal/cast';
import { dryRun } from '../../../src/table/rehearsal/dry-run';
import { RehearsedFight } from '../../../src/table/rehearsal/fight';
import { actionBatch } from '../../../src/table/single-action';
import { initiativeBatch } from '../../../src/table/turns/arrange';
import { combatantsOf } from '../../../src/table/turns/order';
import { carryOnBatch, nextTurnBatch } from '../../../src/table/turns/turns';
import { isInCrowd } from '../../../src/table/views';
import { newGm, type Device } from '../../support/table';
import { castOf, FOES } from './casts';

/** The real board: every tap is a batch whose entries are saved and folded. */
function realBoard(gm: Device, seed: number): Board {
  const die = seededDie(seed);
  const round = () => gm.record.fight!.round;

  /** The app rolls, and a player answers each choice as the tactics would. */
  function play(batch: Batch, answers: Answer[] = []) {
    const progress = gm.attempt(batch, answers, { die, rollsAll: true });
    if (progress.done) return progress;
    const { step, key, progress: onSheet } = progress.asked;
    const question = progress.asked.question as Choice;
    const isOwn = onSheet && !isInCrowd(onSheet.request.view);
    const value = (isOwn && gm.system.tactics?.choose?.(question)) || question.options[0].value;
    return play(batch, [...answers, ...progress.found, { step, key, value }]);
  }

  return {
    view: gm.view,
    turn: () => ({ round: round(), now: gm.turns.now }),
    arrange(order) {
      const { changesEachRound } = gm.system.initiative;
      const typed = order.map((place) => [
        place.id,
        changesEachRound ? place.base : place.initiative,
      ]);
      const arrangement = {
        typed: Object.fromEntries(typed),
        sequence: order.map(({ id }) => id),
        isKept: true,
      };
      return play(initiativeBatch(gm.party, arrangement)).played;
    },
    take: ({ log, action, input = {} }) => play(actionBatch(log, { action, input })).played,
    attack: (attack) => play(attackBatch(gm.party, attack)).played,
    next: (place) =>
      (place && gm.turns.now?.id === place
        ? play(nextTurnBatch(gm.party, round(), place))
        : play(carryOnBatch(gm.party, round(), true))
      ).played,
  };
}

/** The ids of list items come from their events, which a rehearsal does not name. */
function sheetsOn(board: Board, { members, foes }: Sides) {
  const sheets = [...members, ...foes].map((log) => board.view(log).character.sheet);
  return JSON.parse(JSON.stringify(sheets, (key, value) => (key === 'id' ? undefined : value)));
}

// On the board a reroll is bought after the whole attack has been rolled, so the dice would fall apart.
const NO_REROLLS: Data = { fateSpent: 9, fortuneSpent: 9 };
const fights = Object.keys(FOES).flatMap((id) => [1, 2].map((seed) => [id, seed] as const));

test.each(fights)(
  'a rehearsed fight in %s leaves the same sheets as the board, with dice %i',
  async (id, seed) => {
    const gm = await newGm(id);
    const cast = await castOf(
      id,
      FOES[id],
      gm.system.samples.map(({ sheet }) => ({ ...sheet, ...NO_REROLLS })),
    );
    const whims = () => ({ ...cast, isRapid: seed === 2, die: seededDie(-seed) });

    const stage = stageOf(cast);
    const dry = dryBoard(dryRun(stage.table, seededDie(seed)), stage.party);
    const before = sheetsOn(dry, stage);
    const rehearsed = new RehearsedFight(dry, stage, whims()).fight(
      combatantsOf(stage.table, stage.party),
    );

    const members = cast.members.map(({ name, sheet }) => gm.join(name, sheet));
    gm.write(newFoeEntries(gm.table, gm.party, gm.system, ...cast.groups));
    const sides = { members, foes: crowdOf(gm.table, gm.party) };
    const real = realBoard(gm, seed);
    const fought = new RehearsedFight(real, sides, whims()).fight(combatantsOf(gm.table, gm.party));

    expect(rehearsed).toEqual(fought);
    expect(sheetsOn(dry, stage)).toEqual(sheetsOn(real, sides));
    expect(sheetsOn(dry, stage)).not.toEqual(before);
  },
);
