import { expect, test } from 'vitest';
import { loadSystem } from '../../src/systems/registry';

/** Stored events name their actions by these, so none may be renamed or removed. */
const RELEASED = {
  wfrp: 'hit test gainCondition loseCondition standUp wake endRound endFight heal staunch operate healCritical repairArmour day spendFate overrule passDays',
  twilight:
    'hit restRound task hurry lastAction tire takePainkiller rollConscious rollAttributes endRound endFight treat stabilise minorSurgery majorSurgery invasiveSurgery minutes hours day acceptLosses overrule passDays',
  fudge:
    'hit act spendPenalty changePoints endRound endFight lastAct lastWords wake setWaking setLingering setBleeding bind firstAid battleSurgery deryniHealing save wait night day overrule passDays',
  hellcrashers:
    'hit rollDice rally endRound endFight rollClock firstAid hospital mend hours wait day overrule passDays',
};

test.each(Object.entries(RELEASED))('%s keeps the action ids of version 0.1.0', async (id, ids) => {
  const { actions } = await loadSystem(id);
  expect(Object.keys(actions)).toEqual(expect.arrayContaining(ids.split(' ')));
});
