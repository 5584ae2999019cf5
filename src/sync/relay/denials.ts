import type { Denial } from './protocol';

/** Each leaves the news on this device, to be sent again. */
export const DENIAL_MESSAGES: Record<Denial, string | undefined> = {
  stale: undefined,
  retired: 'The GM has changed the key or stopped using this relay. Ask for a new invitation.',
  'wrong-key': 'The relay did not accept this party’s key. Ask the GM for a new invitation.',
  'bad-message': 'The relay did not understand this device. Update the older of the two.',
  'too-big': 'One change is too large for the relay. Pass it on by file, or by a live link.',
  'too-fast': 'The relay asked this device to slow down. It will try again shortly.',
  'too-many-devices': 'Too many devices are on the relay. Close the app on one that is not in use.',
  'party-full':
    'This party has filled its space on the relay. The GM can change the key, which packs it smaller.',
  'relay-full': 'The relay has no room for this party just now. Tell whoever runs it.',
  'disk-failed': 'The relay cannot write to its disk. Tell whoever runs it.',
};
