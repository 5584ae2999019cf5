import type { Denial } from './protocol';

/** Each leaves the changes on this device, to be sent again. */
export const DENIAL_MESSAGES: Record<Denial, string> = {
  retired: 'This invitation no longer works. Ask the GM for a new invitation.',
  'wrong-key': 'The server did not accept this party’s key. Ask the GM for a new invitation.',
  'bad-message':
    'This device and the server run different versions of Fleshwound. Update the older one.',
  'too-big': 'One change is too large for the server. Pass it on by file, or by a live link.',
  'too-fast': 'The server asked this device to slow down. It will try again shortly.',
  'too-many-devices':
    'Too many devices are on the server. Close the app on one that is not in use.',
  'party-full':
    'This party has filled its space on the server. The GM can make a new invitation, which packs it smaller.',
  'relay-full': 'The server has no room for this party just now. Tell whoever runs it.',
  'disk-failed': 'The server cannot write to its disk. Tell whoever runs it.',
};
