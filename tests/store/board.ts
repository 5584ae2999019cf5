// A GM's real store with a party in it, for tests of its commands, its undo list and its disk.
import { expect } from 'vitest';
import type { Data } from '../../src/engine/fields';
import type { Batch } from '../../src/table/batch';
import type { Answer, Roller } from '../../src/table/play-batch';
import { unlucky } from '../support/table';
import { newGm } from '../sync/devices';

export async function newTable(systemId = 'lethal') {
  const party = `party:${systemId}:sump`;
  const gm = await newGm(party);
  const board = {
    ...(await import('../../src/table/attacks/attack')),
    ...(await import('../../src/table/attacks/batch')),
    ...(await import('../../src/table/time/pass')),
    ...(await import('../../src/table/attacks/odds')),
    ...(await import('../../src/table/turns/fight')),
    ...(await import('../../src/store/commands/board/fight')),
    ...(await import('../../src/table/turns/rounds')),
    ...(await import('../../src/table/turns/turns')),
    ...(await import('../../src/table/chores/upkeep')),
    ...(await import('../../src/table/turns/arrange')),
    ...(await import('../../src/store/commands/attempt')),
    ...(await import('../../src/table/batch')),
    ...(await import('../../src/table/play-batch')),
    ...(await import('../../src/store/queries/table-log')),
    ...(await import('../../src/store/queries/downtime')),
    ...(await import('../../src/table/time/downtime')),
    ...(await import('../../src/store/queries/foes')),
    ...(await import('../../src/table/foes')),
    ...(await import('../../src/store/commands/board/foes')),
    ...(await import('../../src/table/party')),
    ...(await import('../../src/store/commands/parties')),
    ...(await import('../../src/store/commands/library')),
    ...(await import('../../src/store/commands/board/sample-party')),
    ...(await import('../../src/store/commands/undo')),
  };
  const system = await gm.loadSystem(systemId);

  const attempt = (batch: Batch & { id?: string }, answers: Answer[], roller: Roller) =>
    gm.enqueue(() => board.attemptNow({ id: crypto.randomUUID(), ...batch }, answers, roller));

  async function play(plan: () => Batch, die = unlucky) {
    const progress = await attempt(plan(), [], { die, rollsAll: true });
    if (!progress.done) throw new Error(`Stopped at "${progress.asked.question.label}".`);
    expect(progress.wasSaved).toBe(true);
    return progress.played;
  }

  function attackBatch(input: Data, hits: [log: string, location?: string][], startsFight = true) {
    const placed = hits.map(([log, location]) => board.targetAt(log, location));
    return board.attackBatch(party, {
      ...board.typedAttack(placed, input),
      startsFight,
    });
  }

  return {
    ...gm,
    ...board,
    party,
    system,
    attempt,
    play,
    attackBatch,
    attackOf: board.attackBatch,
    attack: (...args: Parameters<typeof attackBatch>) => play(() => attackBatch(...args)),
    endRound: () =>
      play(() => board.endRoundBatch(party, gm.partyRecord(gm.tableNow(), party)!.fight!.round)),
    startFight: () => board.startFight(party),
    undoLast: () => board.undo((log) => board.isOnBoard(gm.tableNow(), party, log)),
    record: () => gm.partyRecord(gm.tableNow(), party)!,
    sheet: (log: string) => gm.character(log).sheet as any,
    status: (log: string) => gm.characterView(gm.tableNow(), log)!.status,
    join: async (name: string, sheet: Data = {}) =>
      (await gm.createCharacter(systemId, { name, sheet, party }))!,
    async addFoes(count: number, input: Data = {}, name = 'Cultists') {
      await gm.save(
        'Add',
        board.newFoeEntries(gm.tableNow(), party, system, { name, count, input }),
      );
      return board.crowdOf(gm.tableNow(), party).slice(-count);
    },
  };
}
