import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { isOpenTo, type Action } from '../../src/engine/action';
import { coerce } from '../../src/engine/coerce';
import { isData, type Data } from '../../src/engine/fields';
import { playAction } from '../../src/engine/play-action';
import { minutesInDay } from '../../src/engine/recovery';
import { actionOf, type System } from '../../src/engine/system';
import { emptyTables } from '../../src/engine/system/tables';
import { contentOfResult } from '../../src/log/content';
import { isKnownSystem, loadSystem } from '../../src/systems/registry';
import { MemoryLog } from '../support/memory-log';
import type { Adapter, Case, CaseStep } from './adapter';
import { playAttackStep } from './attack';

/** Kept, since under tsx every `import()` waits on another thread. */
const adapters = new Map<string, Adapter>();

async function loadAdapter(system: string): Promise<Adapter | undefined> {
  const file = new URL(`./systems/${system}.ts`, import.meta.url);
  if (!isKnownSystem(system) || !existsSync(file)) return undefined;
  const { adapter } = await import(`./systems/${system}.ts`);
  adapters.set(system, adapter);
  return adapter;
}

/** A day in a case is the system's own part of one. The app's also ends the fight, and wears traits down. */
function dayOf({ recovery }: System): Action {
  return {
    label: 'A day',
    time: 'longer',
    input: recovery.care,
    applies: (sheet, options) => !recovery.blocked(sheet, options),
    *procedure(play, care) {
      yield* recovery.elapse(play, { from: 0, minutes: minutesInDay(recovery) }, care);
      if (!play.sheet.dead) yield* recovery.endDay(play, care);
      return { id: 'day', label: 'A day passes' };
    },
  };
}

/** Plays a case through the rules and the log, and gives a line for each failure. */
export async function playCase(fight: Case): Promise<string[]> {
  const adapter = adapters.get(fight.system) ?? (await loadAdapter(fight.system));
  if (!adapter) return [`${fight.name}: there is no system "${fight.system}"`];
  const system = await loadSystem(fight.system);
  const character = fight.character ?? {};
  const options = coerce(system.options, fight.options);
  const log = new MemoryLog(fight.system, system, adapter.sheet?.(character) ?? character);
  const tableSets = emptyTables(system.tables);
  let inFight = true;
  /** What the last attack left that is not on the character's sheet. */
  let exchange: Record<string, unknown> = {};

  /** Gives the reason, if the step cannot be played. */
  const play = (step: CaseStep): string | undefined => {
    if (step.do === 'attack') {
      const played = playAttackStep(step, log, system, { options, tableSets }, adapter);
      if (typeof played === 'string') return played;
      exchange = played;
      return undefined;
    }
    const requests = adapter.requests?.(step, log.sheet) ?? [
      { action: step.do, input: step as Data },
    ];
    for (const { action: actionId, input } of requests) {
      const action = actionId === 'day' ? dayOf(system) : actionOf(system, actionId);
      if (!action) return `there is no step "${actionId}"`;
      if (action.time === 'longer' && isOpenTo(action, log.sheet, options)) inFight = false;

      const eventId = `event ${log.entries.length}`;
      const { sheet } = log;
      const situation = { shape: system.sheet, sheet, options, inFight, eventId, tableSets };
      const result = playAction(action, situation, input, {}, (question) => {
        const die = question.kind === 'roll' ? step.dice?.[question.name] : undefined;
        return adapter.answer?.(question, step) ?? die;
      });
      if (!result.done) {
        const { name } = result.question;
        return `die ${name}: expected a possible roll, got ${step.dice?.[name] ?? 'none'}`;
      }
      log.write(contentOfResult({ system, actionId, action, situation, input }, result), eventId);
    }
    return undefined;
  };

  const failures: string[] = [];
  for (const [index, step] of fight.steps.entries()) {
    const where = `${fight.name}: step ${index + 1} (${step.do})`;
    const stopped = play(step);
    if (stopped) return [...failures, `${where}: ${stopped}`];

    if (!step.expect) continue;
    const fields = { ...adapter.fields(log.sheet, options), ...exchange };
    for (const [field, expected] of Object.entries(step.expect)) {
      const got = adapter.partial?.includes(field) ? named(fields[field], expected) : fields[field];
      if (isDeepStrictEqual(got, expected)) continue;
      const [wanted, found] = [JSON.stringify(expected), JSON.stringify(got)];
      if (found === undefined || !isDeepStrictEqual(JSON.parse(found), JSON.parse(wanted))) {
        failures.push(`${where}: ${field}: expected ${wanted}, got ${found}`);
      }
    }
  }
  return failures;
}

/** The parts of `value` that `expected` names. */
function named(value: unknown, expected: unknown): unknown {
  if (!isData(value) || !isData(expected)) return value;
  return Object.fromEntries(
    Object.keys(expected).map((key) => [key, named(value[key], expected[key])]),
  );
}
