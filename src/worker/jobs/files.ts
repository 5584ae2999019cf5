import { writeBackup, type Backup } from '../../files/backup';
import { toText } from '../../sync/codes/text';
import { writeFileParts, type Packet } from '../../sync/packet';

export function backupFile(backup: Backup): Blob {
  return new Blob(writeBackup(backup));
}

/** Its messages, and the same written out for a chat or a file. */
export function packetAsText(packet: Packet): { messages: Uint8Array[]; text: string } {
  const messages = writeFileParts(packet);
  return { messages, text: messages.map(toText).join('\n') };
}
