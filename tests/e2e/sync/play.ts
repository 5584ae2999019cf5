// What people at the table do, in the app's own screens.
import { enterRolls, tap as tapKeys, typeDigits } from '../support/sheet';
import { scan, sees, tap, type Device } from './table';

/** Leaves the GM on the board, with a character of their own making if one is named. */
export async function startParty(gm: Device, character?: string, name = 'The Sump Job') {
  await tap(gm, 'New party');
  await gm.page.getByLabel('Name').fill(name);
  await tap(gm, 'Create party');
  await sees(gm, 'Nobody is in this party yet');
  if (!character) return;
  await tap(gm, 'New character');
  await gm.page.getByLabel('Name').fill(character);
  await gm.page
    .getByLabel(/^Toughness/)
    .first()
    .fill('34');
  await tap(gm, 'Create character');
}

/** Leaves the phone on its Connect screen, with Evan. */
export async function inviteSamplePlayer(phone: Device) {
  await tap(phone, 'Try a sample character');
  await tap(phone, 'Party');
  await tap(phone, 'Join a party');
}

export async function openConnect(gm: Device) {
  await tap(gm, 'Connect');
  await tap(gm, 'Invite players');
}

export async function swapChanges(gm: Device, phone: Device, name: string) {
  await scan(phone, 'Your changes', gm, () => sees(gm, new RegExp(`^${name}: `)));
  await scan(gm, 'Changes for the players', phone, () => sees(phone, /^From the GM/));
}

export function card({ page }: Device, name: string) {
  return page.getByRole('article', { name });
}

/** On a sheet, with typed dice. */
export async function hit({ page }: Device, location: RegExp, damage: number, roll: number) {
  await tapKeys(page, location);
  await typeDigits(page, damage);
  await tapKeys(page, 'Use my dice');
  await enterRolls(page, roll);
  await tapKeys(page, 'Done');
}

export async function paste({ page }: Device, text: string) {
  await page.getByLabel('Paste a code').fill(text);
  await page.getByRole('button', { name: 'Read the code' }).click();
}

export const openText = ({ page }: Device) => page.getByText('Use text or a file').click();
export const textOf = ({ page }: Device, name: string) =>
  page.getByRole('textbox', { name }).inputValue();
