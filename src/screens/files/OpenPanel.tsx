import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { FILE_LIMITS } from '../../files/limits';
import type { Finding } from '../../files/read';
import { newId } from '../../store/command';
import { megabytes } from '../../input/limits';
import { Button } from '../../ui/Button';
import { TextArea } from '../../ui/inputs';
import { go } from '../../ui/navigation';
import { Hint, Panel, Problem } from '../../ui/Page';
import { inWorker } from '../../worker/thread';
import { ImportPreview } from './ImportPreview';
import { PackPreview } from './PackPreview';
import { Progress } from '../../ui/Progress';
import { RestorePreview } from './RestorePreview';

type Opened = Finding & { key: string; source: string };

function pasted(text: string): File {
  return new File([text], 'Pasted text');
}

/** Takes files by picker, drop or paste, and previews what is in them. */
export function OpenPanel(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const latest = useRef<AbortController>(undefined);
  const [opened, setOpened] = useState<Opened[]>([]);
  const [reading, setReading] = useState<{ name: string; share?: number }>();
  const [typed, setTyped] = useState('');

  async function open(files: File[]): Promise<void> {
    if (files.length === 0) return;
    latest.current?.abort();
    const { signal } = (latest.current = new AbortController());
    const found: Opened[] = [];
    for (const [index, file] of files.entries()) {
      setReading({ name: file.name, share: index > 0 ? index / files.length : undefined });
      const findings = await inWorker('readFile', [file], { signal }).catch((): Finding[] => [
        { problem: 'This could not be read. Reload, then choose it again.' },
      ]);
      if (signal.aborted) return;
      found.push(...findings.map((finding) => ({ ...finding, key: newId(), source: file.name })));
    }
    setReading(undefined);
    setOpened(found);
  }
  useDropAndPaste(open);

  const characters = opened.flatMap((each) => ('character' in each ? [each.character] : []));
  const problems = opened.flatMap((each) =>
    'problem' in each ? `${each.source}: ${each.problem}` : [],
  );
  const close = (isDone: (each: Opened) => boolean) => (): void =>
    setOpened((all) => all.filter((each) => !isDone(each)));
  const previews =
    opened.filter((each) => 'backup' in each || 'pack' in each).length +
    Math.sign(characters.length);
  // The screen stays while another file waits for an answer.
  const onDone = (path: string): void => (previews === 1 ? go(path) : undefined);
  return (
    <>
      <Panel title="Restore or import">
        <Hint>
          A Fleshwound backup, copy or pack, or WFRP 4 and Dark Heresy 2 characters exported from
          Foundry VTT. Choose, drop or paste them, up to {megabytes(FILE_LIMITS.bytes)} each. You
          see what is inside before anything changes.
        </Hint>
        {/* No `accept`: an iPhone greys out files that it cannot match to one. */}
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            void open([...(target.files ?? [])]);
            target.value = '';
          }}
        />
        <Button onClick={() => picker.current?.click()}>Choose files</Button>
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
        {[...new Set(problems)].map((problem) => (
          <Problem key={problem}>{problem}</Problem>
        ))}
      </Panel>
      {opened.map(
        (each) =>
          'backup' in each && (
            <RestorePreview
              key={each.key}
              backup={each.backup}
              source={each.source}
              onDone={onDone}
              onClose={close((other) => other === each)}
            />
          ),
      )}
      {opened.map(
        (each) =>
          'pack' in each && (
            <PackPreview
              key={each.key}
              pack={each.pack}
              onDone={onDone}
              onClose={close((other) => other === each)}
            />
          ),
      )}
      {characters.length > 0 && (
        <ImportPreview
          key={opened.find((each) => 'character' in each)?.key}
          characters={characters}
          onDone={onDone}
          onClose={close((each) => 'character' in each)}
        />
      )}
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
