import { useState, type ReactNode } from 'react';
import { canShare, share } from '../../../device/share';
import { toText } from '../../../sync/codes/text';
import { Button, ButtonRow } from '../../../ui/Button';
import { Details } from '../../../ui/Details';
import { FileButton } from '../../../ui/form/FileButton';
import { TextArea } from '../../../ui/form/inputs';
import { Hint, Problem } from '../../../ui/Page';
import { notify } from '../../../ui/Toast';
import { CopyButton } from '../../../widgets/CopyButton';
import { SaveFileButton } from '../../../widgets/SaveFileButton';
import type { Inbox } from './inbox';
import { useOutgoing, type PacketSource } from './outbox';

/** Chat apps cut off or refuse more, and a text box grows slow. */
const LONGEST_SHOWN = 60_000;

interface TextAndFilesProps {
  inbox: Inbox;
  /** The pairing code that is on screen, if one is. */
  pairingCode?: Uint8Array;
  source: PacketSource;
  /** Above this device's changes: the choice of who they are for. */
  children?: ReactNode;
}

export function TextAndFiles({
  inbox,
  pairingCode,
  source,
  children,
}: TextAndFilesProps): ReactNode {
  return (
    <Details title="Use text or a file">
      <Hint>For a device with no camera, or a player who is not at the table.</Hint>
      <Receive inbox={inbox} />
      {pairingCode && <Written label="Live link code" text={toText(pairingCode)} />}
      {children}
      <WrittenChanges {...source} />
    </Details>
  );
}

function Receive({ inbox }: { inbox: Inbox }): ReactNode {
  const [text, setText] = useState('');
  const [isReading, setReading] = useState(false);

  async function readFiles(files: File[]): Promise<void> {
    setReading(true);
    for (const file of files) if (!(await inbox.read(file))) break;
    setReading(false);
  }

  return (
    <>
      <TextArea label="Paste a code" rows={2} spellCheck={false} value={text} onChange={setText} />
      <Button disabled={text === ''} onClick={async () => (await inbox.read(text)) && setText('')}>
        Read the code
      </Button>
      <FileButton multiple onChoose={readFiles}>
        Open a file
      </FileButton>
      {isReading && <Hint>Reading the file. A long campaign takes a minute or two.</Hint>}
    </>
  );
}

function WrittenChanges(source: PacketSource): ReactNode {
  const { text, problem } = useOutgoing(source);
  if (problem) return <Problem>{problem}</Problem>;
  if (!text) return <Hint>Gathering this device’s changes…</Hint>;
  return <Written label="Changes from this device" text={text} asFile />;
}

interface WrittenProps {
  label: string;
  text: string;
  asFile?: boolean;
}

function Written({ label, text, asFile }: WrittenProps): ReactNode {
  const file = (): File => new File([text], 'fleshwound-changes.txt', { type: 'text/plain' });
  const sayRefused = (): void => notify('The browser refused. Try another of these buttons.');
  const isShort = text.length <= LONGEST_SHOWN;

  return (
    <div role="group" aria-label={label} className="flex flex-col gap-2">
      {isShort ? (
        <TextArea
          readOnly
          label={label}
          rows={2}
          value={text}
          onFocus={(event) => event.target.select()}
        />
      ) : (
        <Hint>{label}: too long for a message, so send it as a file.</Hint>
      )}
      <ButtonRow>
        <CopyButton text={() => text}>Copy</CopyButton>
        {canShare() && <Button onClick={() => share(file()).catch(sayRefused)}>Share</Button>}
        {asFile && <SaveFileButton file={file}>Save as a file</SaveFileButton>}
      </ButtonRow>
    </div>
  );
}
