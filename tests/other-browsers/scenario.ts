import type { Site } from '../support/site';
import { focusedName, goBack, workerState } from './in-page';
import type { Player } from './player';

const STATUS = '[aria-label="Injury status"]';
const BOTH_INJURIES = /^Uninjured 0–3 Light 4–6 Heavy 9 Serious 5 /;

/** Makes a character, takes a hit on each side of losing the server, and gives a backup's path. */
export async function playAndBackUp(player: Player, site: Site) {
  await player.open(site.url);
  await player.tap('New character');
  await player.fill('Name', 'Zoë');
  await player.fill('Toughness', '34');
  await player.fill('Armour, all over', '4');
  await player.tap('Create character');

  await player.tap('Torso.*', 'Rending', '1', '3');
  await player.sees('dialog', /Damage 13 − armour 4 = 9 · Heavy · Resist on 38/);
  await player.tap('Use my dice', '9', '8', 'Apply');
  await player.sees('dialog h2', /^Heavy injury$/);
  await player.tap('Done');
  await player.sees(`${STATUS} [aria-current]`, /^Heavy 9$/);

  await player.waitsFor(workerState, 'activated');
  await site.stop();
  await player.reload();
  await player.sees(`${STATUS} [aria-current]`, /^Heavy 9$/);

  await player.tap('Menu');
  await player.sees('dialog', /Edit/);
  await player.inPage(goBack);
  await player.waitsFor(focusedName, 'Menu');

  await player.tap('Recovery');
  await player.sees('main', /Without care About \d+ days/);

  await player.tap('Body', 'Left arm.*', '9', 'Roll and apply', 'Done');
  await player.sees(STATUS, BOTH_INJURIES);

  await player.tap('Menu', 'Back up.*', 'Download');
  return player.downloaded();
}

/** On another device, which has never held the character. */
export async function restore(player: Player, site: Site, backup: string) {
  await player.open(site.url);
  await player.tap('Back up, restore or import');
  await player.sees('main', /Choose files/);
  await player.driver.chooseFile(backup);
  await player.sees('[aria-label="A backup"]', /Zoë New here/);
  await player.tap('Restore', 'Zoë.*');
  await player.sees(STATUS, BOTH_INJURIES);

  await player.reload();
  await player.sees(STATUS, BOTH_INJURIES);
  await player.tap('Log');
  await player.sees('main', /Hit to the left arm.*Hit to the torso/);
}
