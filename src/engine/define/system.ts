/** Makes a whole system of a definition, by adding what every system shares. */
import type { Action, AnySheet } from '../action';
import { group, mapValues, type Data } from '../fields';
import type { Weapon } from '../fight';
import { minutesToday, timeActions } from '../system/pass-time';
import { rescuers, withOneTryARound } from '../system/rescue';
import { describeTrait, inWordsOf, itemShape, type System } from '../system';
import {
  countingDown,
  reminding,
  startingTurn,
  traitActions,
  type TraitRules,
} from '../traits/actions';
import { withTraits } from '../traits/status';
import type { Trait } from '../traits';
import { calledTestAction } from './called-test';

/** Adds traits, rescues, called tests and the passing of time, and hides the sheet's type from everything outside the system. */
export function defineSystem<
  Sheet extends TraitSheet & { weapons: Weapon[] },
  Options extends Data,
>(definition: System<Sheet, Options>): System {
  const { label, fields } = definition.sheet;
  const sheet = group(label, { ...fields, minutesToday, rescuers });
  const bare = { ...definition, sheet } as unknown as System;
  const bearing = bearingTraits(bare);
  const system = { ...bearing, actions: withOneTryARound(bearing) };
  return {
    ...system,
    actions: { ...system.actions, ...timeActions(system), takeTest: calledTestAction(system) },
  };
}

type TraitSheet = AnySheet & { traits: Trait[]; acted: boolean };

/** Adds the actions for traits, has a fight count them down, and shows them in the status. */
function bearingTraits(system: System): System {
  const rules = system.traits as TraitRules<TraitSheet>;
  const { hoursInDay } = system.recovery;
  const actions = mapValues(system.actions as Record<string, Action<TraitSheet>>, (action, id) => {
    const isFightStep = id === 'endTurn' || id === 'endRound' || id === 'endFight';
    if (isFightStep) return countingDown(id, action, rules);
    return id === 'hit' ? reminding(action) : action;
  });
  actions.startTurn = startingTurn(actions.startTurn, rules);
  const shape = itemShape(system, 'traits');
  return {
    ...system,
    actions: { ...actions, ...traitActions(shape, rules, hoursInDay) } as System['actions'],
    status(sheet, options) {
      const describe = (trait: Trait): string[] => describeTrait(inWordsOf(system, options), trait);
      return withTraits(
        { ...system.status(sheet, options), fourLegged: sheet.fourLegged === true },
        sheet.traits as Trait[],
        describe,
        hoursInDay,
      );
    },
  };
}
