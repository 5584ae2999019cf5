import { useState, type ReactNode } from 'react';
import { canCopy, canDownload, canShare, copy, saveFile, share } from '../../device/share';
import { counted } from '../../engine/words';
import { writeBackup } from '../../files/backup';
import { FILE_LIMITS } from '../../files/limits';
import { kindOf, type LogId } from '../../log/ids';
import {
  gatherBackup,
  gatherCopyForPlayers,
  type Gathered,
} from '../../store/commands/backup/export';
import { noteBackup } from '../../store/commands/backup/reminder';
import { useStore } from '../../store/state';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Hint, Problem } from '../../ui/Page';
import { Progress } from '../../ui/Progress';
import { useAsync } from '../../ui/use-async';
import { inWorker } from '../../worker/thread';
import { sizeInWords } from './words';

export interface Subject {
  /** One party or one character. Without it, everything. */
  log?: LogId;
  forPlayers?: boolean;
}

interface Made extends Gathered {
  file: File;
  /** Only where it is short enough for a clipboard. */
  text?: string;
}

function nameOf(log: LogId): string {
  return useStore.getState().snapshots[log]?.record.name as string;
}

function fileName({ log, forPlayers }: Subject): string {
  const name = log ? nameOf(log).match(/[\p{L}\p{N}]+/gu) : undefined;
  // Swedish dates are year-month-day, and these are in the user's time zone.
  const day = new Date().toLocaleDateString('sv');
  return `${['fleshwound', ...(name ?? []), forPlayers ? 'for-players' : 'backup', day].join('-')}.json`;
}

/** Made before any button is shown, since a share sheet and a clipboard cannot wait after the tap. */
async function make({ log, forPlayers }: Subject): Promise<Made> {
  const gathered = await (log && forPlayers ? gatherCopyForPlayers(log) : gatherBackup(log));
  // A page with no offline copy and no network cannot load the worker, and must still save its data.
  const text = await inWorker('backupFile', [gathered.backup]).catch(
    () => new Blob(writeBackup(gathered.backup)),
  );
  const file = new File([text], fileName({ log, forPlayers }), { type: 'application/json' });
  return {
    ...gathered,
    file,
    text: file.size <= FILE_LIMITS.clipboardBytes ? await file.text() : undefined,
  };
}

function describe({ log, forPlayers }: Subject): [title: string, holds: string] {
  if (!log) {
    return [
      'Back up everything',
      'Every character and party here, with any foes and GM’s notes. It is for you alone: do not send it to players.',
    ];
  }
  if (forPlayers) {
    return [
      `Copy of ${nameOf(log)} for players`,
      'The party and its characters, without your foes and notes. It is safe to hand out, and it is not a backup: it makes nobody the GM.',
    ];
  }
  return [
    `Back up ${nameOf(log)}`,
    kindOf(log) === 'party'
      ? 'The party and its characters, with your foes and notes. Whoever restores it becomes the GM: do not send it to players.'
      : 'This character, with their whole log and the house rules that they play by.',
  ];
}

export default function ExportDialog({
  log,
  forPlayers,
  onClose,
}: Subject & { onClose: () => void }): ReactNode {
  const { value: made, error } = useAsync(() => make({ log, forPlayers }), [log, forPlayers]);

  const [title, holds] = describe({ log, forPlayers });
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{holds}</p>
      {!made && !error && <Progress label="Making the file" />}
      {error && <Problem>This device’s storage is not answering. Try again.</Problem>}
      {made && <Ways made={made} isOfEverything={!log} />}
    </Dialog>
  );
}

function Ways({ made, isOfEverything }: { made: Made; isOfEverything: boolean }): ReactNode {
  const { file, text, backup, leftOut, isWhole } = made;
  const [said, setSaid] = useState('');
  const [problem, setProblem] = useState('');
  const hasUnsaved = useStore(({ unsaved }) => unsaved.length > 0);
  if (backup.entries.length + backup.snapshots.length === 0) {
    return (
      <Problem>
        {isWhole
          ? 'There is nothing to back up yet.'
          : 'This device’s storage cannot be read just now, and nothing waits to be saved.'}
      </Problem>
    );
  }

  async function send(way: () => unknown, done: string): Promise<void> {
    setSaid('');
    setProblem('');
    try {
      if ((await way()) === false) return setSaid('Nothing was saved.');
      setSaid(done);
      if (isOfEverything && isWhole && file.size <= FILE_LIMITS.bytes) noteBackup(backup.madeAt);
    } catch {
      setProblem('This device refused that, so nothing was saved. Try another way.');
    }
  }

  return (
    <>
      {!isWhole && (
        <Problem>
          Storage cannot be read just now. This file has the sheets as last shown, without their
          history.
        </Problem>
      )}
      {leftOut > 0 && <Problem>Left out: {counted(leftOut, 'damaged event')}.</Problem>}
      {file.size > FILE_LIMITS.bytes && (
        <Problem>This is too large to restore in one go. Back up each party by itself.</Problem>
      )}
      <Hint>
        {file.name} · {sizeInWords(file.size)}
        {hasUnsaved && backup.kind === 'backup' && ' · It includes the work that is not saved yet.'}
      </Hint>
      <ButtonRow className="*:min-h-13">
        <Button
          once
          look="primary"
          onClick={() =>
            send(() => saveFile(file), canDownload() ? 'Sent to your downloads.' : 'Saved or sent.')
          }
        >
          {canDownload() ? 'Download' : 'Save or share'}
        </Button>
        {canDownload() && canShare() && (
          <Button once onClick={() => send(() => share(file), 'Shared.')}>
            Share
          </Button>
        )}
        {canCopy() && text && (
          <Button onClick={() => send(() => copy(text), 'Copied. Paste it somewhere safe.')}>
            Copy
          </Button>
        )}
      </ButtonRow>
      {!canDownload() && <Hint>To keep it on this device, choose Save to Files.</Hint>}
      {problem && <Problem>{problem}</Problem>}
      <p role="status" className="min-h-6 font-semibold">
        {said}
      </p>
    </>
  );
}
