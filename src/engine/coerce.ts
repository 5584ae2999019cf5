import { dequal } from 'dequal/lite';
import { readFormula } from './amount';
import {
  isData,
  mapValues,
  type Data,
  type Field,
  type GroupField,
  type Json,
  type ValueOf,
} from './fields';
import { clamp } from './numbers';
import { readAmount } from './written-dice';

/** A fresh copy of `value` that fits the field: defaults fill the gaps and numbers are in range. */
export function coerce<Shape extends Field>(field: Shape, value: unknown): ValueOf<Shape> {
  return fit(field, value) as ValueOf<Shape>;
}

function fit(field: Field, value: unknown): Json {
  switch (field.kind) {
    case 'integer':
      return isFinite(value) ? clamp(Math.trunc(value), field.min, field.max) : field.initial;
    case 'amount':
      if (isFinite(value)) return clamp(Math.trunc(value), 0, field.max);
      if (typeof value !== 'string') return field.initial;
      // Nearly all are plain dice in the stored form, which is much quicker to recognise.
      if (field.sides.length > 0 && readFormula(value)) return value;
      return readAmount(value, field).value ?? field.initial;
    case 'flag':
      return typeof value === 'boolean' ? value : field.initial;
    case 'text':
      return typeof value === 'string' ? cutTo(value, field.maxLength) : field.initial;
    case 'choice':
      return typeof value === 'string' && Object.hasOwn(field.options, value)
        ? value
        : field.initial;
    case 'group': {
      const given = isData(value) ? value : {};
      return mapValues(field.fields, (inner, key) => fit(inner, given[key]));
    }
    case 'list':
      if (!Array.isArray(value)) return [];
      return value.filter(isData).map((item) => (field.sparse ? trimmed : fit)(field.item, item));
    case 'optional':
      return value === null || value === undefined ? null : fit(field.field, value);
    case 'opaque':
      return (value as Json | undefined) ?? null;
  }
}

/** Fits `value` to the group, and leaves out whatever `coerce` would put back. */
export function trimmed({ fields }: GroupField, value: Data): Data {
  const kept: Data = {};
  for (const [key, field] of Object.entries(fields)) {
    const given = value[key];
    if (given === undefined) continue;
    if (field.kind === 'group') {
      const inner = trimmed(field, isData(given) ? given : {});
      if (Object.keys(inner).length > 0) kept[key] = inner;
    } else {
      const fitted = fit(field.kind === 'list' ? { ...field, sparse: true } : field, given);
      if (!dequal(fitted, field.initial)) kept[key] = fitted;
    }
  }
  return kept;
}

/** Cuts between whole characters as a reader sees them, so that no emoji is split. */
export function cutTo(written: string, maxLength: number): string {
  if (written.length <= maxLength) return written;
  const straddling = new Intl.Segmenter().segment(written).containing(maxLength);
  return written.slice(0, straddling?.index);
}

function isFinite(value: unknown): value is number {
  return Number.isFinite(value);
}
