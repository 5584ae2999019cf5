import { Share2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { canShare, share } from '../../device/share';
import { Button, ButtonRow, type ButtonProps } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { DialogButton } from '../../ui/DialogButton';
import { Problem } from '../../ui/Page';
import { useAsync } from '../../ui/use-async';
import { SaveFileButton } from '../SaveFileButton';
import { Body } from '../status/Body';
import { drawPicture, type Picture } from './picture';

interface PictureProps {
  picture: Picture;
  /** What it is a picture of: "Evan’s medical record". */
  label: string;
}

export function PictureButton({
  look,
  ...shown
}: PictureProps & Pick<ButtonProps, 'look'>): ReactNode {
  return (
    <DialogButton look={look} dialog={(close) => <PictureDialog {...shown} onClose={close} />}>
      <Share2 aria-hidden size="1.1em" /> Share as a picture
    </DialogButton>
  );
}

/** The picture is made before Share is offered, since a share sheet does not open after a wait. */
function PictureDialog({
  picture,
  label,
  onClose,
}: PictureProps & { onClose: () => void }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const figures = useRef<HTMLDivElement>(null);
  const [isRefused, setRefused] = useState(false);
  const { value: file, error } = useAsync(async () => {
    const drawn = [...(figures.current?.querySelectorAll('svg') ?? [])];
    const png = await drawPicture(canvas.current as HTMLCanvasElement, picture, drawn);
    return new File([png], `${picture.title} ${picture.kind.toLowerCase()}.png`, {
      type: png.type,
    });
  }, [JSON.stringify(picture)]);

  return (
    <Dialog title="Share as a picture" onClose={onClose}>
      <div ref={figures} className="hidden">
        {picture.figures.map((figure, index) => (
          <Body key={index} small of={figure} />
        ))}
      </div>
      <canvas
        ref={canvas}
        role="img"
        aria-label={label}
        className="mx-auto max-h-[calc(100dvh-11rem)] max-w-full rounded-xl border border-line/50"
      />
      {error && <Problem>This browser could not draw the picture.</Problem>}
      {isRefused && <Problem>This device would not share it. Save it instead.</Problem>}
      {file && (
        <ButtonRow>
          <SaveFileButton file={() => file}>Save the picture</SaveFileButton>
          {canShare(file) && (
            <Button look="primary" onClick={() => share(file).catch(() => setRefused(true))}>
              Share
            </Button>
          )}
        </ButtonRow>
      )}
    </Dialog>
  );
}
