import type { Backup } from '../../src/files/backup';
import type { Choices } from '../../src/store/commands/backup/restore';
import { newDevice as bareDevice, PARTY } from '../sync/devices';

export { PARTY };
export const FOE = 'foe:lethal:ganger';
export const NOTES = 'gm:lethal:sump';

/** A whole device, with its files. Make one at a time. */
export async function newDevice() {
  const device = await bareDevice();
  const files = {
    ...(await import('../../src/files/backup')),
    ...(await import('../../src/files/read')),
    ...(await import('../../src/store/commands/backup/export')),
    ...(await import('../../src/store/commands/backup/reminder')),
    ...(await import('../../src/store/commands/backup/restore')),
    ...(await import('../../src/table/foes')),
    ...(await import('../../src/store/commands/board/foes')),
    ...(await import('../../src/store/storage/repair')),
    ...(await import('../../src/store/commands/undo')),
  };

  async function open(text: string) {
    const [finding] = await files.readFile(new Blob([text]));
    if (!finding || !('backup' in finding)) throw new Error(JSON.stringify(finding));
    return finding.backup;
  }
  const textOf = ({ backup }: { backup: Backup }) => [...files.writeBackup(backup)].join('');

  return {
    ...device,
    ...files,
    open,
    backUp: async (only?: string) => textOf(await files.gatherBackup(only)),
    copyForPlayers: async () => textOf(await files.gatherCopyForPlayers(PARTY)),
    restoreText: async (text: string, choices?: Partial<Choices>) =>
      files.restore(await open(text), { takeOver: true, leaveDeleted: [], ...choices }),
  };
}

/** A GM with notes and a foe, and a phone that has joined with Evan, who is hurt. */
export async function newTable() {
  const gm = await newDevice();
  await gm.amend(PARTY, { name: 'The Sump Job', present: true, gm: gm.id });
  await gm.amend(NOTES, { notes: 'The butler did it' });
  await gm.save('Foes', [
    gm.creationEntry(FOE, gm.system, { name: 'Ganger', sheet: {}, party: PARTY }),
  ]);
  const phone = await newDevice();
  const evan = await phone.make('Evan');
  await phone.hit(evan, 9);
  await gm.scan(await phone.askToJoin(evan), PARTY);
  await phone.scan(await gm.packetFor(PARTY, [phone.id]));
  return { gm, phone, evan };
}
