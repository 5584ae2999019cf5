import { flag, list, opaque, text } from '../../engine/fields';

/** The part of a party's record that is about its devices. */
export const sharingFields = {
  devices: list('Devices', {
    name: text('Name'),
    removed: flag('Removed'),
    left: flag('Left'),
    isScreen: flag('The table’s screen'),
  }),
  /** Waiting for a player's dice. Each one's id names the event, so it counts once whoever rolls. */
  sentHits: list('Sent hits', { sheet: text('Sheet'), input: opaque('Hit') }),
};
