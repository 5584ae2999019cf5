/** Values for any field, so that the contract needs to know nothing of any one system. */
import { mapValues, type Data, type Field, type Json } from '../../../src/engine/fields';
import { range } from '../../../src/engine/numbers';
import { seededDie } from '../../../src/engine/seeded';

export class Chance {
  readonly die;

  constructor(seed: number) {
    this.die = seededDie(seed);
  }

  oneIn(times: number) {
    return this.die(times) === 1;
  }

  between(min: number, max: number) {
    return min + this.die(max - min + 1) - 1;
  }

  pick<Item>(items: Item[]): Item {
    return items[this.die(items.length) - 1]!;
  }

  /** What a player might type: mostly near the default, and now and then far from it. */
  likely(field: Field): Json {
    return this.value(field, (min, max, initial) => {
      const reach = this.pick([0, 2, 2, 6, 6, 15, 40]);
      return this.between(Math.max(min, initial - reach), Math.min(max, initial + reach));
    });
  }

  /** Anything that the field allows, its very ends too. */
  any(field: Field): Json {
    return this.value(field, (min, max, initial) =>
      this.pick([min, max, initial, initial, Math.min(max, initial + 1), this.between(min, max)]),
    );
  }

  private value(field: Field, number: (min: number, max: number, initial: number) => number): Json {
    const inner = (each: Field) => this.value(each, number);
    switch (field.kind) {
      case 'integer':
        return number(field.min, field.max, field.initial);
      case 'amount':
        return this.oneIn(5) ? `1d${this.pick(field.sides)}+2` : number(0, field.max, 4);
      case 'flag':
        return this.oneIn(3) !== field.initial;
      case 'text':
        return this.pick([field.initial, field.initial, '<b>Ash</b>']);
      case 'choice':
        return this.pick(Object.keys(field.options));
      case 'group':
        return mapValues(field.fields, inner);
      case 'list':
        return range(1, this.between(0, 4)).map((place) => ({
          ...(inner(field.item) as Data),
          id: `item ${place}`,
        }));
      case 'optional':
        return this.oneIn(2) ? null : inner(field.field);
      case 'opaque':
        return null;
    }
  }
}

/** The field, and every field inside it. */
export function fieldsIn(field: Field): Field[] {
  if (field.kind === 'optional') return [field, ...fieldsIn(field.field)];
  if (field.kind === 'list') return [field, ...fieldsIn(field.item)];
  return [field, ...(field.kind === 'group' ? Object.values(field.fields).flatMap(fieldsIn) : [])];
}
