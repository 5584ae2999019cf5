/** A character's injuries through the whole campaign, read back from their log. */
import type { Data } from '../engine/fields';
import type { Region, Severity, Status } from '../engine/status';
import type { System } from '../engine/system';
import type { Character } from '../log/records/character';
import { causeOf, takesEffect } from '../log/entry';
import type { LogEvent } from '../log/fold';

export interface Scar {
  /** The region's id, in a system that has hit locations. */
  region?: string;
  /** "Right arm", or the kind of wound where there are no locations. */
  name: string;
  /** What it came to: "Crippling injury". */
  harm?: string;
  severity: Severity;
  /** The weapon, or else the type of damage. */
  cause?: string;
  attacker?: string;
  /** Absent where the character came into the app with it. */
  day?: number;
  /** The limb was lost to it, or afterwards. */
  isLost?: boolean;
  bionic?: { since?: number };
}

/** Oldest first. */
export function scarsIn(events: LogEvent[], system: System, options: Data): Scar[] {
  const statusOf = (record: unknown): Status => system.status((record as Character).sheet, options);
  const scars: Scar[] = [];
  for (const event of events) {
    if (!mayLeaveMark(event)) continue;
    const [before, after] = [statusOf(event.before), statusOf(event.after.record)];
    const told = tellingOf(system, event);
    const { outcome } = event.entry;
    if (after.regions.length > 0) {
      after.regions.forEach((region, at) => noteChange(scars, before.regions[at], region, told));
    } else if (causeOf(event.entry)?.action === 'hit' && outcome?.severity) {
      scars.push({ ...told, name: outcome.label, harm: undefined, severity: outcome.severity });
    }
  }
  return scars;
}

/** Most of a long log is days and quiet rounds, which are passed over without a look at the body. */
function mayLeaveMark({ entry, step }: LogEvent): boolean {
  if (!takesEffect(entry)) return false;
  return !step || (step !== 'day' && Boolean(entry.outcome?.severity));
}

type Telling = Pick<Scar, 'harm' | 'cause' | 'attacker' | 'day'> & { severity?: Severity };

function tellingOf(system: System, { entry, when, before }: LogEvent): Telling {
  const input = causeOf(entry)?.action === 'hit' ? causeOf(entry)?.input : undefined;
  // The choice that the pad remembers from hit to hit is the one that says what struck.
  const [kind] = Object.entries(system.actions.hit.input.fields).flatMap(([name, field]) =>
    field.kind === 'choice' && field.remember ? (field.options[input?.[name] as string] ?? []) : [],
  );
  const isCreation = before.name === '';
  return {
    harm: entry.outcome?.label,
    severity: entry.outcome?.severity,
    cause: entry.by?.weapon ?? kind,
    attacker: entry.by?.attacker,
    day: isCreation ? undefined : when.date + 1,
  };
}

function noteChange(scars: Scar[], before: Region | undefined, after: Region, told: Telling): void {
  const { id: region, label: name } = after;
  const latest = (test: (scar: Scar) => unknown = () => true): Scar | undefined =>
    scars.findLast((scar) => scar.region === region && test(scar));
  const added = (details: Telling): Scar => {
    const severity = details.severity || (after.scars?.severity ?? 0);
    const scar = { ...details, region, name, severity };
    scars.push(scar);
    return scar;
  };

  if ((after.scars?.count ?? 0) > (before?.scars?.count ?? 0)) added(told);
  if (after.injury?.lost && !before?.injury?.lost) {
    (latest(({ day }) => day === told.day) ?? added({ day: told.day })).isLost = true;
  }
  if (after.bionic && !before?.bionic) {
    (latest(({ isLost, bionic }) => isLost && !bionic) ?? added({})).bionic = { since: told.day };
  }
}
