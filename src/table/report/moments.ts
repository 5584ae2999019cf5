/** The few things in a fight that people will retell. Each is absent unless it happened. */
import { oddsOf } from '../../engine/odds';
import { sum } from '../../engine/numbers';
import { rescuerIn } from '../../engine/system/rescue';
import { actionOf } from '../../engine/system';
import { counted, inSentence, listed, percent } from '../../engine/words';
import { requestOf } from '../../log/content';
import { causeOf } from '../../log/entry';
import type { LogEvent } from '../../log/fold';
import type { ToldHit } from '../../log/records/report';
import {
  isRevival,
  sheetAfter,
  sheetBefore,
  harmfulHits,
  statusIn,
  type Part,
  type Side,
} from './fights';
import { hardestOf, hitsOn } from './hits';

/** A smaller chance of death than this is no close call. */
const LEAST_RISK = 0.1;

function eventsOf({ parts }: Side): [Part, LogEvent][] {
  return parts.flatMap((part) => part.events.map((event): [Part, LogEvent] => [part, event]));
}

/** "the chainsword", "a hit" or "round 3". */
function dangerOf({ entry, when }: LogEvent): string {
  if (entry.cause?.action !== 'hit') return `round ${when.round ?? 1}`;
  return entry.by?.weapon ? `the ${inSentence(entry.by.weapon)}` : 'a hit';
}

export function fallen({ parts }: Side): string | undefined {
  const deaths = parts.flatMap(({ name, events, after }) => {
    const last = events.findLast((event) => !sheetBefore(event).dead && sheetAfter(event).dead);
    if (!last || !after.dead) return [];
    const round = last.when.round ?? 1;
    const isHit = last.entry.cause?.action === 'hit';
    return `${name} died in round ${round}${isHit ? `, to ${dangerOf(last)}` : ''}.`;
  });
  return deaths.join(' ') || undefined;
}

/** A death that the GM overruled is a matter for the table, and is not told. */
export function cheatedDeath(side: Side): string | undefined {
  const names = side.parts
    .filter(({ after }) => !after.dead)
    .filter(({ events }) =>
      events.some((event) => {
        const action = actionOf(side.system, event.entry.cause?.action ?? '');
        return isRevival(event) && action?.overrules === false;
      }),
    )
    .map(({ name }) => name);
  return names.length > 0 ? `${listed(names)} would have died, but for Fate.` : undefined;
}

/**
 * The chance that this event would kill, before any of its dice were thrown. The choices that were
 * made stand, but a reroll is not counted on.
 */
function riskOf({ system, fight }: Side, event: LogEvent): { chance: number; isExact: boolean } {
  const request = requestOf(system, event.entry, sheetBefore(event), fight.rules.tableSets);
  const answers = Object.entries(event.entry.cause?.answers ?? {});
  const kept = answers.filter(([, answer]) => typeof answer !== 'number' && answer !== true);
  if (!request || kept.length === answers.length) return { chance: 0, isExact: true };
  const { action, situation, input } = request;
  const { outcomes, method } = oddsOf(action, situation, input, Object.fromEntries(kept));
  const deaths = outcomes.filter(({ severity }) => severity === 6);
  return { chance: sum(deaths.map(({ chance }) => chance)), isExact: method !== 'sampled' };
}

export function closestCall(side: Side): string | undefined {
  const [closest] = eventsOf(side)
    .filter(([, event]) => !sheetBefore(event).dead && !sheetAfter(event).dead)
    .map(([{ name }, event]) => ({ name, event, ...riskOf(side, event) }))
    // A certain death that they lived through was played under rules that have since changed.
    .filter(({ chance }) => chance >= LEAST_RISK - 1e-9 && chance < 1 - 1e-9)
    .toSorted((one, other) => other.chance - one.chance);
  if (!closest) return undefined;
  const { name, event, chance, isExact } = closest;
  const odds = `${isExact ? '' : 'about '}${percent(1 - chance)}`;
  return `${name}’s chance to live through ${dangerOf(event)} was ${odds}, and it was enough.`;
}

/** The one that came nearest to being too late. */
export function rescue(side: Side): string | undefined {
  const [nearest] = eventsOf(side)
    .flatMap(([patient, event]) => {
      const cause = causeOf(event.entry);
      const words = cause && side.system.recovery.rescues[cause.action];
      if (!words || patient.after.dead) return [];
      const { deathClock } = statusIn(side, sheetBefore(event));
      const isSafe = !statusIn(side, sheetAfter(event)).deathClock?.rescue;
      if (deathClock?.rescue?.action !== cause.action || !isSafe || !hasWorked(event)) return [];
      const rescuer = side.parts.find(({ log }) => log === rescuerIn(cause.input));
      return { patient, rescuer, did: words.did, rounds: deathClock.rounds };
    })
    .toSorted((one, other) => (one.rounds ?? 1e9) - (other.rounds ?? 1e9));
  if (!nearest) return undefined;
  const { patient, rescuer, did, rounds } = nearest;
  const deed = rescuer ? `${rescuer.name} ${did} ${patient.name}` : `${patient.name} was saved`;
  if (rounds === undefined) return `${deed} in time.`;
  return rounds > 1
    ? `${deed} with ${counted(rounds - 1, 'round')} to spare.`
    : `${deed} in the last round that they had.`;
}

/** A failed try can end the hope of a rescue too, by using up the only one. */
function hasWorked({ entry }: LogEvent): boolean {
  return (entry.outcome?.severity ?? 0) < 4;
}

export function hardestBlow(side: Side): string | undefined {
  const dealt = side.fight.foes?.hardestHit;
  const taken = side.parts.flatMap((part) => hitsOn(side, part));
  const hardest = hardestOf(dealt ? [dealt, ...taken] : taken);
  return hardest && hitInWords(hardest);
}

/** Of several, the one who is named is one who did the party harm, if any did. */
export function atLarge({ fight, parts }: Side): string | undefined {
  const fled = fight.foes?.fled ?? [];
  const victimsOf = (name: string): string[] =>
    parts
      .filter((part) => harmfulHits(part).some(({ entry }) => entry.by?.attacker === name))
      .map((part) => part.name);
  const named = fled.filter(({ name }) => name !== '');
  const foe = named.find(({ name }) => victimsOf(name).length > 0) ?? named[0];
  if (!foe) {
    const [only, another] = fled;
    if (another) return `${fled.length} foes got away.`;
    return only && `A foe got away${only.isHurt ? ', hurt' : ''}.`;
  }
  const victims = listed(victimsOf(foe.name));
  const who = victims ? `${foe.name}, who wounded ${victims},` : foe.name;
  const others = fled.length > 1 ? ` So did ${counted(fled.length - 1, 'other')}.` : '';
  return `${who} got away${foe.isHurt ? ', hurt' : ''}.${others}`;
}

/** "Orl’s bolt pistol, 21 damage to Preacher’s head." */
function hitInWords({ attacker, weapon, damage, target, place }: ToldHit): string {
  const source = attacker && weapon ? `${attacker}’s ${inSentence(weapon)}` : attacker || weapon;
  const where = `${target || 'a foe'}${place && `’s ${place.toLowerCase()}`}`;
  return `${source && `${source}, `}${damage} damage to ${where}.`;
}
