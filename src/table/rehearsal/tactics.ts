/** What everyone in a rehearsal does with their turn. */
import { isOpenTo, type Action } from '../../engine/action';
import type { Mode } from '../../engine/attacks';
import type { Die } from '../../engine/dice';
import { offersFrom, roleInputsOf } from '../../engine/downtime/care';
import { weaponsOf, type Weapon } from '../../engine/fight';
import { unattended } from '../../engine/play-action';
import { isUp } from '../../engine/status';
import type { LogId } from '../../log/ids';
import { typedAttack, type Attack } from '../attacks/attack';
import { weaponState, whyNotAttack } from '../attacks/options';
import type { Move } from '../batch';
import { asMember, lifeSavers } from '../medics';
import { leaderOf, rolledInitiative, typedInitiative } from '../turns/initiative';
import { inserted, type BoardPlace } from '../turns/order';
import { isInCrowd, type CharacterView } from '../views';
import type { Cast } from './cast';
import { answered } from './dry-run';

/** How many a blast or a spray is taken to catch. */
export const CAUGHT_IN_AREA = 2;
/** Stands in for an initiative that the table would type. */
const TYPED_INITIATIVE_SIDES = 6;

/** The settings of a rehearsal, and the dice for all that the people at the table would decide. */
export type Whims = Pick<Cast, 'isRapid' | 'percentHitting'> & { die: Die };

function drawn<Item>(items: Item[], count: number, die: Die): Item[] {
  const left = [...items];
  const draw = (): Item[] => left.splice(die(left.length) - 1, 1);
  return items.slice(0, count).flatMap(draw);
}

/** They take their places in a random order, so that no tie favours either side. */
export function rolledOrder(combatants: BoardPlace[], die: Die): BoardPlace[] {
  return drawn(combatants, combatants.length, die).reduce((order: BoardPlace[], place) => {
    const leader = leaderOf(place.views, 0);
    const { base, value } =
      leader.system.initiative.base === 'typed'
        ? typedInitiative(leader, die(TYPED_INITIATIVE_SIDES))
        : answered(rolledInitiative(leader), unattended(die));
    return inserted(order, { ...place, base, initiative: value });
  }, []);
}

export function firstMove({ log, system, character }: CharacterView): Move | undefined {
  const move = system.tactics?.firstMove?.(character.sheet);
  return move && { log, ...move };
}

/** The treatments that this helper could give to save the patient's life, the most urgent first. */
export function rescuesBy(helper: CharacterView, patient: CharacterView): Move[] {
  const { log, system, character, rules } = patient;
  const open = Object.keys(system.recovery.rescues).flatMap((id) => {
    const action = system.actions[id] as Action;
    if (helper.log === log || !isOpenTo(action, character.sheet, rules.options)) return [];
    return roleInputsOf(action.input)
      .slice(0, 1)
      .flatMap(({ name, role }) =>
        offersFrom({ system, ...rules }, [asMember(helper)], role, id).map((numbers) => ({
          id,
          input: { [name]: numbers },
        })),
      );
  });
  // Whether a life hangs on it takes far longer to work out, and so is asked last.
  return (open.length > 0 ? lifeSavers(patient) : []).flatMap(({ action, input }) =>
    open
      .filter(({ id }) => id === action)
      .map((each) => ({ log, action, input: { ...input, ...each.input } })),
  );
}

/** For a friend who is dying by the round. */
export function urgentRescue(helper: CharacterView, friends: CharacterView[]): Move | undefined {
  return friends.flatMap((friend) => (friend.status.ongoing ? rescuesBy(helper, friend) : []))[0];
}

/** The attack roll that is made with a weapon, if it has one. */
export function modeFor(
  { system, character, rules }: CharacterView,
  weapon: Weapon,
  isRapid: boolean,
): Mode | undefined {
  const modes = system.attacks.modes?.(weapon, character.sheet, rules.options) ?? [];
  return (isRapid && modes.findLast(({ spread }) => spread === 'burst')) || modes[0];
}

/** An attack with their first weapon that works or, where none does, a turn spent on mending one. */
export function assault(
  attacker: CharacterView,
  enemies: LogId[],
  viewOf: (log: LogId) => CharacterView,
  { die, isRapid, percentHitting }: Whims,
): Attack | Move | undefined {
  if (whyNotAttack(attacker)) return undefined;
  const { log, system, character } = attacker;
  const weapons = weaponsOf(character.sheet);
  const weapon = weapons.find((each) => !weaponState(attacker, each).problem);
  if (!weapon) {
    const [mend] = weapons.flatMap((each) => weaponState(attacker, each).mend ?? []);
    return mend && { log, action: mend.action, input: mend.input };
  }

  const mode = modeFor(attacker, weapon, isRapid && isInCrowd(attacker));
  if (!mode && die(100) > percentHitting) return undefined;
  const isArea = mode ? mode.spread === 'area' : system.attacks.isBlast?.(weapon);
  const standing = enemies.map(viewOf).filter(({ status }) => isUp(status));
  const targets = drawn(standing, isArea ? CAUGHT_IN_AREA : 1, die).map((target) => {
    const part = system.tactics?.targetsPart?.(target.character.sheet);
    return { log: target.log, own: part ? answered(part, unattended(die)) : {} };
  });
  return { ...typedAttack(targets), attacker: log, weapon, mode: mode?.id };
}
