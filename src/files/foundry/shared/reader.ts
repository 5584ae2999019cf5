/** One pass over one actor. It keeps the account of what was read, assumed and not understood. */
import { mapValues, type Data } from '../../../engine/fields';
import { clamp } from '../../../engine/numbers';
import { Refusal } from '../../../input/refusal';
import { IMPORTED, listed, type Imported, type Said, type Unknown } from './account';
import { at, isBlank, nameOf, numberIn, rootOf, textAt } from './document';
import { changesOf, effectsInForce, type Change, type Effect, type Reaches } from './effects';

export class Reader {
  readonly read: string[] = [];
  readonly assumed: string[] = [];
  readonly skipped: string[] = [];
  readonly root: Data;
  readonly effects: Effect[];
  private readonly unknown = new Map<string, Unknown>();
  private readonly changes = new Map<string, Change[]>();
  private readonly pathsUsed = new Set<string>();

  constructor(
    readonly actor: Data,
    private readonly said: Said,
    reaches: Reaches,
  ) {
    this.root = rootOf(actor);
    this.effects = effectsInForce(actor, reaches);
    const all = this.effects.flatMap(changesOf);
    for (const change of all.toSorted((one, other) => one.priority - other.priority)) {
      const atPath = this.changes.get(change.path) ?? [];
      atPath.push(change);
      this.changes.set(change.path, atPath);
    }
  }

  /** An empty field is 0. So is one that holds no number, and the account says so. */
  count(value: unknown, label: string): number {
    const count = numberIn(value);
    if (count === undefined && !isBlank(value)) {
      this.skipped.push(`${label}: ${JSON.stringify(value).slice(0, 30)} is not a number.`);
    }
    return count ?? 0;
  }

  /** The nearest value that the sheet can hold. The account says so if that is another. */
  within(value: number, most: number, label: string): number {
    const fitted = clamp(value, 0, most);
    if (fitted !== value) this.assumed.push(`${label} is ${fitted}: ${value} is out of range.`);
    return fitted;
  }

  /** As `within`, for a number that the account lists where they have it, such as "Fear 2". */
  rating(value: number, most: number, label: string): number {
    const fitted = this.within(value, most, label);
    if (fitted > 0) this.read.push(`${label} ${fitted}`);
    return fitted;
  }

  /** Adds a line such as "Weapons: Sword, Bow", if there are any. */
  list(part: 'read' | 'assumed' | 'skipped', heading: string, things: (Data | string)[]): void {
    const names = new Set(things.map((each) => (typeof each === 'string' ? each : nameOf(each))));
    if (names.size > 0) this[part].push(`${heading}: ${[...names].join(', ')}.`);
  }

  describeArmour(totals: [place: string, points: number][], pieces: Data[]): void {
    const covered = totals.filter(([, points]) => points > 0);
    const [worn, carried] = [pieces.filter(({ off }) => !off), pieces.filter(({ off }) => off)];
    this.read.push(covered.length > 0 ? `Armour: ${listed(covered)}` : 'No armour');
    this.list('read', 'Worn', worn);
    this.list('read', 'Not worn', carried);
  }

  /** The number stored at a path of the actor, as its effects leave it. */
  value(path: string, label: string): number {
    const stored = at(this.root, path);
    if (isBlank(stored) && /\.(initial|base)$/.test(path) && path.startsWith('characteristics')) {
      this.assumed.push(`${label} has no starting value: it starts from 0.`);
    }
    return this.changed(this.count(stored, label), path, label);
  }

  /** A number that Foundry works out at this path, as the effects on that path leave it. */
  changed(start: number, path: string, label: string): number {
    this.pathsUsed.add(path);
    let total = start;
    for (const { name, operation, by } of this.changes.get(path) ?? []) {
      if (!operation || by === undefined) {
        this.doubt(name, `Its change to ${label} is not a plain number, and is left out.`);
        continue;
      }
      const next = operation.apply(total, by);
      if (Number.isFinite(next)) total = next;
      this.read.push(`${name} ${operation.inWords(label, by)}`);
    }
    return Math.floor(total);
  }

  /** Lists an item as not understood, and gives what the user has said that it is, if anything. */
  ask<Meaning extends string>(
    item: Data,
    meanings: Record<Meaning, string>,
    doubt?: string,
  ): Meaning | undefined {
    const name = nameOf(item);
    const key = `${textAt(item, 'type')} ${name}`;
    this.unknown.set(key, { key, name, meanings, doubt: doubt ?? this.unknown.get(key)?.doubt });
    const meaning = this.said[key] ?? '';
    return Object.hasOwn(meanings, meaning) ? (meaning as Meaning) : undefined;
  }

  /** For something that may change a number, where all that the user can do is set that number. */
  doubt(name: string, doubt: string): void {
    const key = `${name} ${doubt}`;
    this.unknown.set(key, { key, name, doubt, meanings: {} });
  }

  needsToughness(toughness: number): void {
    if (toughness > 0) return;
    throw new Refusal(
      `“${nameOf(this.actor)}” has no Toughness. Fill it in in Foundry, then export the character again.`,
    );
  }

  /** A change to a path that `matters`, and that nothing has read, is named. Items get their ids. */
  finish(character: Pick<Imported, 'systemId' | 'sheet' | 'asFoe'>, matters: RegExp): Imported {
    for (const [path, changes] of this.changes) {
      if (this.pathsUsed.has(path) || !matters.test(path)) continue;
      for (const { name } of changes) {
        this.doubt(name, `Its change to “${path.slice(0, 80)}” is left out.`);
      }
    }
    return {
      ...character,
      sheet: mapValues(character.sheet, (value) =>
        Array.isArray(value)
          ? value.map((item, index) => ({ ...(item as Data), id: `${IMPORTED}${index + 1}` }))
          : value,
      ),
      name: nameOf(this.actor),
      read: [...new Set(this.read)],
      assumed: [...new Set(this.assumed)],
      skipped: [...new Set(this.skipped)],
      unknown: [...this.unknown.values()],
      actor: this.actor,
    };
  }
}
