import { useEffect, useRef, useState, type ReactNode } from 'react';
import { canSharePictures, sharePicture } from '../../device/share';
import type { Scar } from '../../table/scars';
import type { CharacterView } from '../../table/views';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Problem } from '../../ui/Page';
import { SaveFileButton } from '../../widgets/SaveFileButton';
import { scarredBody } from '../../widgets/scars/story';
import { Body } from '../../widgets/status/Body';
import { drawRecord } from './record-picture';

interface PictureDialogProps {
  view: CharacterView;
  scars: Scar[];
  systemName: string;
  onClose: () => void;
}

/** The picture is made before Share is offered, since a share sheet does not open after a wait. */
export function PictureDialog({ view, scars, systemName, onClose }: PictureDialogProps): ReactNode {
  const { character, status } = view;
  const { name } = character;
  const canvas = useRef<HTMLCanvasElement>(null);
  const figure = useRef<HTMLDivElement>(null);
  const [file, setFile] = useState<File>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (!canvas.current || !figure.current) return;
    drawRecord(canvas.current, figure.current, { name, systemName, status, scars }).then(
      (png) => setFile(new File([png], `${name} medical record.png`, { type: png.type })),
      () => setProblem('This browser could not draw the picture. The record can still be printed.'),
    );
  }, [name, systemName, status, scars]);

  function share(picture: File): void {
    sharePicture(picture).catch(() =>
      setProblem('This device would not share it. Save it instead.'),
    );
  }

  return (
    <Dialog title="Share as a picture" onClose={onClose}>
      <div ref={figure} className="hidden">
        <Body small regions={scarredBody(status.regions)} />
      </div>
      <canvas
        ref={canvas}
        role="img"
        aria-label={`${name}’s medical record`}
        className="mx-auto max-h-[calc(100dvh-11rem)] max-w-full rounded-xl border border-line/50"
      />
      {problem && <Problem>{problem}</Problem>}
      {file && (
        <ButtonRow>
          <SaveFileButton file={() => file}>Save the picture</SaveFileButton>
          {canSharePictures() && (
            <Button look="primary" onClick={() => share(file)}>
              Share
            </Button>
          )}
        </ButtonRow>
      )}
    </Dialog>
  );
}
