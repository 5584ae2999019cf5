import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { FILE_LIMITS } from '../../files/limits';
import type { Imported } from '../../files/foundry/shared/account';
import type { Finding } from '../../files/read';
import { newId } from '../../store/command';
import { megabytes } from '../../input/limits';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/form/FileButton';
import { TextArea } from '../../ui/form/inputs';
import { go } from '../../ui/navigation';
import { Hint, Panel, Problem } from '../../ui/Page';
import { inWorker } from '../../worker/thread';
import { ImportPreview } from './ImportPreview';
import { PackPreview } from './PackPreview';
import { Progress } from '../../ui/Progress';
import { RestorePreview } from './RestorePreview';

/** What one preview shows. All the characters in the chosen files share one. */
type Opened = { key: string } & (
  | (Extract<Finding, { backup: unknown } | { pack: unknown }> & { source: string })
  | { characters: Imported[] }
);

function pasted(text: string): File {
  return new File([text], 'Pasted text');
}

/** Takes files by picker, drop or paste, and previews what is in them. */
export function OpenPanel(): ReactNode {
  const latest = useRef<AbortController>(undefined);
  const [opened, setOpened] = useState<Opened[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const [reading, setReading] = useState<{ name: string; share?: number }>();
  const [typed, setTyped] = useState('');

  async function open(files: File[]): Promise<void> {
    if (files.length === 0) return;
    latest.current?.abort();
    const { signal } = (latest.current = new AbortController());
    const previews: Opened[] = [];
    const characters: Imported[] = [];
    const unread = new Set<string>();
    for (const [index, file] of files.entries()) {
      setReading({ name: file.name, share: index > 0 ? index / files.length : undefined });
      const findings = await inWorker('readFile', [file], { signal }).catch((): Finding[] => [
        { problem: 'This could not be read. Reload, then choose it again.' },
      ]);
      if (signal.aborted) return;
      for (const finding of findings) {
        if ('problem' in finding) unread.add(`${file.name}: ${finding.problem}`);
        else if ('character' in finding) characters.push(finding.character);
        else previews.push({ ...finding, key: newId(), source: file.name });
      }
    }
    setReading(undefined);
    setProblems([...unread]);
    setOpened(characters.length > 0 ? [...previews, { key: newId(), characters }] : previews);
  }
  useDropAndPaste(open);

  function preview({ key, ...shown }: Opened): ReactNode {
    const events = {
      onClose: () => setOpened((all) => all.filter((each) => each.key !== key)),
      // The screen stays while another file waits for an answer.
      onDone: (path: string) => (opened.length === 1 ? go(path) : undefined),
    };
    if ('backup' in shown) return <RestorePreview key={key} {...shown} {...events} />;
    if ('pack' in shown) return <PackPreview key={key} pack={shown.pack} {...events} />;
    return <ImportPreview key={key} {...shown} {...events} />;
  }

  return (
    <>
      <Panel title="Restore or import">
        <Hint>
          A Fleshwound backup, copy or pack, or WFRP 4 and Dark Heresy 2 characters exported from
          Foundry VTT. Choose, drop or paste them, up to {megabytes(FILE_LIMITS.bytes)} each. You
          see what is inside before anything changes.
        </Hint>
        <FileButton multiple onChoose={open}>
          Choose files
        </FileButton>
        <TextArea
          label="Or paste here"
          rows={1}
          spellCheck={false}
          className="resize-none"
          value={typed}
          onChange={setTyped}
        />
        {/* Some keyboards type the clipboard in, with no paste event. */}
        {typed && <Button onClick={() => open([pasted(typed)])}>Read this text</Button>}
        {reading && <Progress label={`Reading ${reading.name}`} share={reading.share} />}
        {problems.map((problem) => (
          <Problem key={problem}>{problem}</Problem>
        ))}
      </Panel>
      {opened.map(preview)}
    </>
  );
}

/** Anywhere on the page: a file dropped beside a smaller target would replace the app. */
function useDropAndPaste(open: (files: File[]) => unknown): void {
  const take = useEffectEvent((event: Event, data: DataTransfer | null) => {
    event.preventDefault();
    const text = data?.getData('text/plain');
    open(data?.files.length ? [...data.files] : text ? [pasted(text)] : []);
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, []);
}
