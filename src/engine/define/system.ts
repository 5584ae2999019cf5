/** Makes a whole system of a definition, by adding what every system shares. */
import type { Action } from '../action';
import { group, mapValues, type Data } from '../fields';
import type { Weapon } from '../fight';
import type { Footing, Status } from '../status';
import { minutesToday, timeActions } from '../system/pass-time';
import { countingTries, rescuers } from '../system/rescue';
import { roundActions, type RoundRules } from '../system/rounds';
import { describeTrait, inWordsOf, itemShape, type System } from '../system';
import { reminding, traitActions, type TraitSheet } from '../traits/actions';
import { withTraits } from '../traits/status';
import type { Trait } from '../traits';
import { calledTestAction } from './called-test';

/** The footing of someone who is alive. */
export type LivingFooting = Omit<Footing, 'dead'>;

/** What a system says of a sheet. The engine adds the footing, the traits, and the words for a death. */
export type OwnStatus = Omit<Status, keyof Footing>;

export interface Definition<Sheet, Options> extends Omit<
  System<Sheet, Options>,
  'actions' | 'footing' | 'status'
> {
  /** The keys are stored in every event, so they never change. */
  actions: Record<'hit' | 'healNow' | 'overrule', Action<Sheet, Options>> &
    Record<string, Action<Sheet, Options>>;
  rounds: RoundRules<Sheet, Options>;
  footing(sheet: Sheet, options: Options): LivingFooting;
  status(sheet: Sheet, options: Options): OwnStatus;
}

const OF_THE_DEAD = {
  id: 'dead',
  headline: 'Dead',
  brief: 'Dead',
  severity: 6,
  readiness: { label: 'Dead', severity: 6 },
  prompts: [],
  deathClock: undefined,
  danger: undefined,
} satisfies Partial<Status>;

/** Adds rounds, traits, rescues, called tests and the passing of time, and hides the sheet's type from everything outside the system. */
export function defineSystem<
  Sheet extends TraitSheet & { weapons: Weapon[] },
  Options extends Data,
>(typed: Definition<Sheet, Options>): System {
  const { rounds, ...definition } = typed as unknown as Definition<TraitSheet, Data>;
  const { label, fields } = definition.sheet;
  const { hoursInDay, rescues } = definition.recovery;

  function footing(sheet: TraitSheet, options: Data): Footing {
    const { dead } = sheet;
    if (dead) return { dead, awake: false, down: true, ongoing: undefined };
    const { awake, down, ongoing } = definition.footing(sheet, options);
    return { dead, awake, down, ongoing };
  }

  function status(sheet: TraitSheet, options: Data): Status {
    const whole = {
      ...footing(sheet, options),
      ...definition.status(sheet, options),
      ...(sheet.dead && OF_THE_DEAD),
      fourLegged: sheet.fourLegged === true,
    };
    const describe = (trait: Trait): string[] => describeTrait(inWordsOf(system, options), trait);
    return withTraits(whole, sheet.traits, describe, hoursInDay);
  }

  const sheet = group(label, { ...fields, minutesToday, rescuers });
  const system = { ...definition, sheet, footing, status } as unknown as System;
  system.actions = {
    ...mapValues(definition.actions, (action, id) =>
      Object.hasOwn(rescues, id) ? countingTries(system, action) : action,
    ),
    hit: reminding(definition.actions.hit),
    ...roundActions(system, rounds),
    ...traitActions(itemShape(system, 'traits'), definition.traits, hoursInDay),
    ...timeActions(system),
    takeTest: calledTestAction(system),
  } as unknown as System['actions'];
  return system;
}
