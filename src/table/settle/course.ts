/** The events whose order is already known, and where the table stood in each gap between them. */
import { firstIndex } from '../../engine/numbers';
import type { Character } from '../../log/records/character';
import { fightOf, isOwnFight, stepName } from '../../log/records/time';
import { hasSeen } from '../../log/revision';
import { counts, isByGm, isLive, type Draft, type Settling } from './draft';

/** Gap 0 lies before the first event, and gap 1 after it. */
export interface Course {
  events: Draft[];
  /** For each event, by this device's clock. They never go back. */
  times: number[];
  /** For each gap. */
  scenes: Scene[];
  /** The index of each named step that counts. */
  steps: Map<string, number>;
}

export interface Scene {
  /** The GM's fight that is running. */
  fight?: { id: string; round: number };
  /** The GM's fights that have begun so far. */
  fightsBegun: number;
  date: number;
}

/** When it was played, by this device's clock. */
export function timeOf({ copy }: Draft, { clockLeads }: Settling): number {
  const { device, time } = copy.first;
  return time - (Object.hasOwn(clockLeads, device) ? (clockLeads[device] as number) : 0);
}

export function courseOf(events: Draft[], settling: Settling): Course {
  const { partyFight } = (settling.before as Character).clock;
  const fight = partyFight && !partyFight.hasEnded ? partyFight : undefined;
  const scenes: Scene[] = [{ fight, fightsBegun: 0, date: events[0]?.when.date ?? 0 }];
  const steps = new Map<string, number>();
  for (const [index, event] of events.entries()) {
    const scene = scenes[index] as Scene;
    scenes.push(counts(event) ? sceneAfter(scene, event) : scene);
    const name = counts(event) && stepName(event);
    if (name) steps.set(name, index);
  }
  return { events, times: timesOf(events, settling), scenes, steps };
}

function sceneAfter(scene: Scene, event: Draft): Scene {
  const { when, step } = event;
  const id = fightOf(event);
  const date = when.date + Number(step === 'day');
  if (!id) return { ...scene, date, fight: step && isByGm(event) ? undefined : scene.fight };
  if (isOwnFight(id)) return scene;
  const isSame = scene.fight?.id === id;
  const reached = (when.round ?? 1) + Number(step === 'round');
  const round = Math.max(reached, isSame ? (scene.fight?.round ?? 1) : 1);
  return { fight: { id, round }, fightsBegun: scene.fightsBegun + Number(!isSame), date };
}

/** An event that was put in its place by other means takes its time from its neighbours. */
function timesOf(events: Draft[], settling: Settling): number[] {
  let latest = settling.now;
  const capped = events.toReversed().map((event) => {
    const { device, gmOf, pinned } = event.copy.first;
    if (!isLive(event) || event.aside || pinned) return -Infinity;
    const time = Math.min(latest, timeOf(event, settling));
    if (device === settling.device || gmOf) latest = time;
    return time;
  });
  let earliest = -Infinity;
  return capped.toReversed().map((time) => (earliest = Math.max(earliest, time)));
}

/** The gaps that one device's events can lie in: after all that each had seen, before all that saw it. */
export function boundsOf({ events }: Course, chain: Draft[]): [lowest: number, highest: number][] {
  let [lowest, highest] = [0, 0];
  return chain.map(({ copy: { first } }) => {
    for (let index = lowest; index < events.length; index++) {
      const event = events[index] as Draft;
      if (hasSeen(first, event.copy.first) && !event.aside) lowest = index + 1;
      else if (counts(event) && isByGm(event) && !event.copy.first.pinned) break;
    }
    const isLater = (event: Draft): boolean =>
      counts(event) && !event.copy.first.pinned && hasSeen(event.copy.first, first);
    while (highest < events.length && !isLater(events[highest] as Draft)) highest++;
    return [lowest, Math.max(lowest, highest)];
  });
}

export function gapAt({ times }: Course, time: number): number {
  return firstIndex(times, (other) => other > time);
}
