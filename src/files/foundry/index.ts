/** Tells which Foundry VTT system an export comes from, and hands it to that system's reader. */
import { isData, type Data } from '../../engine/fields';
import { withCommas } from '../../input/limits';
import { Refusal, tooLarge } from '../../input/refusal';
import { readDarkHeresy } from './dark-heresy';
import { DIALECTS } from './dark-heresy/dialects';
import type { Imported, Said } from './shared/account';
import { at, nameOf, recordsAt, rootOf, textAt } from './shared/document';
import { readWfrp } from './wfrp';

const ID_PATHS = ['flags.exportSource.system', '_stats.exportSource.systemId', '_stats.systemId'];

const MOST_ITEMS = 2_000;

const READERS = new Map<string, (actor: Data, said: Said) => Imported>([
  ['wfrp4e', readWfrp],
  ['dark-heresy', (actor, said) => readDarkHeresy(actor, said, DIALECTS['dark-heresy'])],
  ['dark-heresy-2nd', (actor, said) => readDarkHeresy(actor, said, DIALECTS['dark-heresy-2nd'])],
]);

/** Throws a `Refusal` that names the cause. */
export function readActor(value: unknown, said: Said = {}): Imported {
  if (Array.isArray(at(value, 'results'))) {
    throw new Refusal(
      'This is a RollTable. Import it on the Tables screen, with “Paste or import”.',
    );
  }
  if (!isData(value) || !(isData(value.system) || isData(value.data))) {
    throw new Refusal(
      'This is neither a Fleshwound backup nor a character exported from Foundry VTT.',
    );
  }
  const stated = ID_PATHS.map((path) => textAt(value, path)).find(Boolean);
  const reader = READERS.get(stated?.toLowerCase() ?? guessSystem(value));
  const name = `“${nameOf(value)}”`;
  if (stated && !reader) {
    throw new Refusal(
      `${name} comes from Foundry’s “${stated.slice(0, 40)}” system. Only WFRP 4 and Dark Heresy 2 characters can be imported.`,
    );
  }
  if (
    !isData(rootOf(value).characteristics) ||
    value.type === 'vehicle' ||
    value.type === 'career' ||
    value.type === 'template'
  ) {
    const type = textAt(value, 'type').slice(0, 40);
    throw new Refusal(
      `${name}${type && ` (${type})`} is not a character with characteristics. In Foundry, right-click the character in the Actors list and choose Export Data.`,
    );
  }
  if (!reader)
    throw new Refusal(`${name} has neither WFRP 4’s characteristics nor Dark Heresy 2’s.`);

  if (recordsAt(value, 'items').length + recordsAt(value, 'effects').length > MOST_ITEMS) {
    throw tooLarge(`${withCommas(MOST_ITEMS)} items and effects on one character`);
  }

  const character = reader(value, said);
  if (!stated)
    character.assumed.unshift(`The file names no system. It is read as “${guessSystem(value)}”.`);
  return character;
}

/** Old files name no system. */
function guessSystem(actor: Data): string {
  const { characteristics } = rootOf(actor);
  if (at(characteristics, 't') !== undefined) return 'wfrp4e';
  if (!isData(characteristics) || characteristics.toughness === undefined) return '';
  const hasModifier = Object.values(characteristics).some(
    (each) => at(each, 'modifier') !== undefined,
  );
  return hasModifier ? 'dark-heresy-2nd' : 'dark-heresy';
}
