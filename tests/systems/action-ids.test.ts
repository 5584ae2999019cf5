// Every event stores its action's id, and is run again by it. Taking one away needs a migration.
import { expect, test } from 'vitest';
import { loadSystem, registry } from '../../src/systems/registry';

const STORED_IDS: Record<string, string> = {
  lethal: `
    hit test tire changeStance strike defend reload clearJam takeCover
    gainCondition loseCondition healNow spendFate
    changeFate spendFateOnAnother newGameNight startTurn endTurn endRound endFight rollOwed staunch douse
    witnessDeath witnessBurning rest transfuse graft treatInfection recover
    fitReplacement repairArmour repairField confirmDeath spare burnFate overrule addTrait
    removeTrait switchGear markActed passHours passDays leftAlone takeTest`,
  hellcrashers: `
    hit rollDice rally setOutOfAction healNow startTurn endTurn endRound endFight rollClock firstAid
    hospital mend hours wait overrule addTrait removeTrait switchGear markActed
    passHours passDays leftAlone takeTest`,
  twilight: `
    hit restRound task hurry lastAction tire takePainkiller rollConscious rollAttributes
    healNow startTurn endTurn endRound endFight treat stabilise minorSurgery majorSurgery
    invasiveSurgery minutes hours acceptLosses overrule addTrait removeTrait switchGear
    markActed passHours passDays leftAlone takeTest`,
  fudge: `
    hit act spendPenalty changePoints healNow knockOut startTurn endTurn endRound endFight lastAct
    lastWords wake setWaking setLingering setBleeding bind firstAid battleSurgery
    deryniHealing save wait night overrule addTrait removeTrait switchGear markActed
    passHours passDays leftAlone takeTest`,
  wfrp: `
    hit strike defend reply fumble test gainCondition loseCondition knockDown knockOut standUp wake
    changePoints shakeOff ignorePain newGameNight startTurn endTurn endRound endFight healNow heal
    staunch operate healCritical repairArmour spendFate overrule addTrait removeTrait
    switchGear markActed passHours passDays leftAlone takeTest`,
};

test.each(Object.keys(registry))('%s has exactly the action ids that logs may hold', async (id) => {
  const { actions } = await loadSystem(id);
  expect(Object.keys(actions).toSorted()).toEqual(STORED_IDS[id]!.trim().split(/\s+/).toSorted());
});
