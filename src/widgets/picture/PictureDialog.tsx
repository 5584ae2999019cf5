import { useEffect, useRef, useState, type ReactNode } from 'react';
import { canSharePictures, sharePicture } from '../../device/share';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Problem } from '../../ui/Page';
import { SaveFileButton } from '../SaveFileButton';
import { drawPicture, type Drawing } from './canvas';

interface PictureDialogProps {
  /** What the picture is of: "Evan’s medical record". */
  label: string;
  fileName: string;
  /** The picture is drawn again whenever this is another function. */
  draw: Drawing;
  /** The bodies that it shows. */
  children: ReactNode;
  onClose: () => void;
}

/** The picture is made before Share is offered, since a share sheet does not open after a wait. */
export function PictureDialog(props: PictureDialogProps): ReactNode {
  const { label, fileName, draw, children, onClose } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const figures = useRef<HTMLDivElement>(null);
  const [file, setFile] = useState<File>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (!canvas.current || !figures.current) return;
    drawPicture(canvas.current, figures.current, draw).then(
      (png) => setFile(new File([png], `${fileName}.png`, { type: png.type })),
      () => setProblem('This browser could not draw the picture.'),
    );
  }, [draw, fileName]);

  function share(picture: File): void {
    sharePicture(picture).catch(() =>
      setProblem('This device would not share it. Save it instead.'),
    );
  }

  return (
    <Dialog title="Share as a picture" onClose={onClose}>
      <div ref={figures} className="hidden">
        {children}
      </div>
      <canvas
        ref={canvas}
        role="img"
        aria-label={label}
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
