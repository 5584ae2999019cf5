/** Conditions. Foundry marks them as present, with no count of turns. */
import type { Data } from '../../../engine/fields';
import { presets } from '../../../systems/lethal/presets';
import { nameOf, plainName } from '../shared/document';
import { statusesOf } from '../shared/effects';
import type { Reader } from '../shared/reader';

const BURNING: [Data, string] = [{ burning: 4 }, 'Burning for 4 rounds'];

/** By Foundry's id for it: what it sets on the sheet, and that in words. */
const ON_SHEET = new Map<string, [Data, string]>([
  ['bleeding', [{ bleeding: 1 }, 'Bleeding, 1 a round']],
  ['fire', BURNING],
  ['burning', BURNING],
  ['stunned', [{ stunned: 1 }, 'Stunned for 1 turn']],
  ['stun', [{ stunned: 1 }, 'Stunned for 1 turn']],
  ['unconscious', [{ unconscious: 4 }, 'Unconscious for 4 rounds']],
  ['prone', [{ stance: 'prone' }, 'Prone']],
  ['dead', [{ dead: true }, 'Dead']],
]);

export function readConditions(reader: Reader): { fields: Data; traits: Data[] } {
  const fields: Data = {};
  const traits: Data[] = [];
  for (const { effect } of reader.effects.filter(({ item }) => !item)) {
    const statuses = statusesOf(effect);
    for (const status of new Set(statuses.length > 0 ? statuses : [plainName(nameOf(effect))])) {
      const [values, words] = ON_SHEET.get(status) ?? [];
      const name = status === 'blind' ? 'blinded' : status;
      const preset = presets.traits.find(
        (each) => !each.kind && plainName(each.name as string) === name,
      );
      if (words) {
        Object.assign(fields, values);
        (/\d/.test(words) ? reader.assumed : reader.read).push(words);
      } else if (preset) {
        traits.push(preset);
        reader.read.push(preset.name as string);
      } else if (statuses.length > 0) {
        traits.push({ name: nameOf(effect).slice(0, 60) });
        reader.assumed.push(`${nameOf(effect)} is kept by name, and changes no test.`);
      }
    }
  }
  return { fields, traits };
}
