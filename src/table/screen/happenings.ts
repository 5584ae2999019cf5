/** The events on a character's sheet that the table's screen tells of, as they happen. */
import type { AnySheet } from '../../engine/action';
import { playAction } from '../../engine/play-action';
import { wasMaimed } from '../../engine/system';
import { rescuerIn } from '../../engine/system/rescue';
import type { Status, Tag } from '../../engine/status';
import { takesEffect } from '../../log/entry';
import type { LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { requestOf } from '../../log/content';
import { sheetAfter, sheetBefore } from '../report/fights';
import type { CharacterView } from '../views';

export interface ThrownDie {
  /** "Resist". */
  label: string;
  /** "41 or under". */
  detail?: string;
  total: number;
}

export interface Happening {
  /** A correction or a reroll has a new one, and so is told again. */
  id: string;
  log: LogId;
  name: string;
  time: number;
  fight?: string;
  /** "A foe hits Kell in the right arm". */
  headline: string;
  /** "Autogun · 11 Impact". */
  blow: string;
  /** Hidden when gore is off. */
  story?: string;
  /** The status that they had, where it has changed. */
  from?: Tag;
  result: Tag;
  /** The id of the region that was struck. */
  region?: string;
  dice: ThrownDie[];
  /** It is their own attack roll. */
  isStrike: boolean;
  /** Set for what stops the table. `cost` is what a maiming has taken. */
  moment?: { kind: 'death' | 'maiming'; cost?: string };
}

const OF_AN_EXCHANGE = ['strike', 'defend', 'hit', 'reply', 'fumble'];

function momentKindOf({ system }: CharacterView, event: LogEvent): 'death' | 'maiming' | undefined {
  const [before, after] = [sheetBefore(event), sheetAfter(event)];
  if (after.dead) return before.dead ? undefined : 'death';
  return wasMaimed(system, before, after) ? 'maiming' : undefined;
}

/** Whether it is a blow, a rescue, a maiming or a death, and stands. */
export function isWorthShowing(view: CharacterView, event: LogEvent): boolean {
  const { entry, before } = event;
  if (!takesEffect(entry) || !before.present) return false;
  const { action = '' } = entry.cause ?? {};
  const isRescue = Object.hasOwn(view.system.recovery.rescues, action);
  return OF_AN_EXCHANGE.includes(action) || isRescue || momentKindOf(view, event) !== undefined;
}

/** An entry keeps only each die's total, so its rule is run again to learn what the die was for. */
function diceOf({ system, rules }: CharacterView, event: LogEvent): ThrownDie[] {
  const request = requestOf(system, event.entry, sheetBefore(event), rules.tableSets);
  if (!request) return [];
  const { action, situation, input } = request;
  const { answered } = playAction(action, situation, input, event.entry.cause?.answers);
  return answered.flatMap(({ question, answer }) =>
    question.kind === 'roll' && typeof answer === 'number'
      ? [{ label: question.label, detail: question.detail, total: answer }]
      : [],
  );
}

function headlineOf({ entry }: LogEvent, name: string, place?: string, helper?: string): string {
  if (helper) return `${helper} helps ${name}`;
  if (entry.cause?.action !== 'hit') return `${name}: ${entry.summary}`;
  const hit = entry.by?.attacker ? `${entry.by.attacker} hits ${name}` : `${name} is hit`;
  return place ? `${hit} in the ${place.toLowerCase()}` : hit;
}

function tagOf({ brief, severity }: Status): Tag {
  return { label: brief, severity };
}

/** `party` is needed only for the name of whoever came to help. */
export function happeningOf(
  view: CharacterView,
  event: LogEvent,
  party: CharacterView[],
): Happening {
  const { log, system, rules, character } = view;
  const { entry } = event;
  const statusOf = (sheet: AnySheet): Status => system.status(sheet, rules.options);
  const [before, after] = [statusOf(sheetBefore(event)), statusOf(sheetAfter(event))];
  const input = entry.cause?.input ?? {};
  const isHit = entry.cause?.action === 'hit';
  const region = isHit ? after.regions.find(({ id }) => id === input.location) : undefined;
  const helper = party.find((other) => other.log !== log && other.log === rescuerIn(input));
  const hasChanged = before.id !== after.id;
  const { label = after.brief, brief = label, severity, story } = entry.outcome ?? {};
  const kind = momentKindOf(view, event);
  const cost = after.lasting
    .filter((tag) => !before.lasting.some((had) => had.label === tag.label))
    .toSorted((one, other) => (other.severity ?? 0) - (one.severity ?? 0))
    .map((tag) => tag.label)
    .join(', ');
  return {
    id: entry.id,
    log,
    name: character.name,
    time: entry.time,
    fight: event.when.fight,
    headline: headlineOf(event, character.name, region?.label, helper?.character.name),
    blow: [entry.by?.weapon, entry.detail].filter(Boolean).join(' · '),
    story,
    from: hasChanged ? tagOf(before) : undefined,
    result: hasChanged ? tagOf(after) : { label: brief, severity },
    region: region?.id,
    dice: diceOf(view, event),
    isStrike: entry.cause?.action === 'strike',
    moment: kind && { kind, cost: kind === 'maiming' ? cost : undefined },
  };
}
