import { flag, list, opaque, text } from '../../engine/fields';

/** The part of a party's record that is about its devices. */
export const sharingFields = {
  /** Tests that are waiting, one for each who must roll. `call` names the event on their sheet. */
  calls: list('Tests called for', {
    call: text('Call'),
    sheet: text('Sheet'),
    label: text('What it is for'),
    detail: text('Test'),
    action: text('Action'),
    input: opaque('Input'),
  }),
  devices: list('Devices', {
    name: text('Name'),
    removed: flag('Removed'),
    left: flag('Left'),
    isScreen: flag('The table’s screen'),
  }),
};
