import { flag, list, text } from '../engine/fields';

/** The part of a party's record that is about its devices. */
export const sharingFields = {
  devices: list('Devices', { name: text('Name'), removed: flag('Removed') }),
};
