import type { Data } from '../../engine/fields';

/** Gives each item its name for an id. */
export function listOf(...items: Data[]): Data[] {
  return items.map((item) => ({ id: item.name as string, ...item }));
}

/** One entry of a bestiary: the usual number of them, their foe form, and what they carry. */
export function foes(
  name: string,
  count: number,
  input: Data,
  weapons: Data[],
  traits: Data[] = [],
): Data {
  return { name, count, input, weapons: listOf(...weapons), traits: listOf(...traits) };
}
