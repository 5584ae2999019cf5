// What the Log tab and a doubt's buttons do, on the pure table.
import { expect } from 'vitest';
import type { Data } from '../../src/engine/fields';
import type { LogEvent } from '../../src/log/fold';
import {
  removalEntries,
  requestAgain,
  restoringEntry,
  copyToRestore,
} from '../../src/table/history/events';
import { landingOf, movingEntries } from '../../src/table/history/move';
import { answersFor, replayOf } from '../../src/table/history/replay';
import { answerEntries, playingAgain } from '../../src/table/settle/answers';
import type { Device, Dice } from './table';

export function eventOf(device: Device, log: string, id: string) {
  return device.events(log).find((each) => each.id === id) as LogEvent;
}

/** The damage of each hit that stands. */
export function hitsOn(device: Device, log: string) {
  return device
    .events(log)
    .filter(({ entry }) => entry.cause?.action === 'hit' && !entry.undone)
    .map(({ entry }) => entry.cause!.input.damage);
}

function replay(device: Device, batch: ReturnType<typeof replayOf>, dice?: Dice) {
  device.type(batch, dice, answersFor(batch, batch.args[1].kept));
}

export function correct(device: Device, log: string, id: string, input: Data, dice?: Dice) {
  const event = eventOf(device, log, id);
  const request = requestAgain(device.view(log), event)!;
  const changed = { ...request, input: { ...request.input, ...input } };
  replay(device, replayOf(log, event.entry, changed, { mark: 'corrected' }), dice);
}

export function remove(device: Device, log: string, id: string) {
  device.write(removalEntries(device.table, eventOf(device, log, id)));
}

/** For an event that was removed. One that was moved is recalled by the store. */
export function restore(device: Device, log: string, id: string) {
  device.write([restoringEntry(copyToRestore(device.table, eventOf(device, log, id))!)]);
}

/** Gives the event's id on the other sheet. */
export function move(device: Device, from: string, id: string, to: string, dice?: Dice) {
  const [event, view] = [eventOf(device, from, id), device.view(from)];
  const landing = landingOf(view, event, device.view(to), device.events(to), `${id}-moved`);
  const { request, past } = landing;
  if (request) replay(device, replayOf(to, event.entry, request, { from, past }), dice);
  else device.write(movingEntries(view, event.entry, landing));
  return landing.event;
}

/** Gives the answer to the oldest doubt that has these words. */
export function answer(device: Device, log: string, words: string) {
  const doubt = device.doubt(log)!;
  const chosen = doubt.answers.find(({ label }) => label.includes(words));
  expect(chosen, doubt.answers.map(({ label }) => label).join()).toBeDefined();
  device.write(answerEntries(doubt, chosen!));
}

export function playAgain(device: Device, log: string, dice?: Dice) {
  device.type(playingAgain(device.doubt(log)!), dice);
}
