import encodeQR from 'qr';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { FRAMES_PER_SECOND, makeAnimatedCode } from '../../../sync/codes/frames';
import { Button } from '../../../ui/Button';
import { Hint } from '../../../ui/Page';

/** The white margin that the standard asks for, in modules. */
const BORDER = 4;

function draw(canvas: HTMLCanvasElement, text: string): void {
  const rows = encodeQR(text, 'raw', { ecc: 'low', border: BORDER });
  const picture = new ImageData(rows.length, rows.length);
  picture.data.fill(255);
  for (const [index, isDark] of rows.flat().entries()) {
    if (isDark) picture.data.fill(0, index * 4, index * 4 + 3);
  }
  canvas.width = canvas.height = rows.length;
  canvas.getContext('2d')?.putImageData(picture, 0, 0);
}

/** A message that `fitsInCode`, as a QR code, which moves if it needs more than one frame. */
export function QrCode({ label, message }: { label: string; message: Uint8Array }): ReactNode {
  const animatedCode = useMemo(() => makeAnimatedCode(message), [message]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef(0);
  const [isPaused, setPaused] = useState(false);
  const isMoving = animatedCode.pieces > 1;

  useEffect(() => {
    const showNext = (): void => {
      if (canvas.current) draw(canvas.current, animatedCode.frame(frame.current++));
    };
    showNext();
    if (!isMoving || isPaused) return;
    const timer = setInterval(showNext, 1000 / FRAMES_PER_SECOND);
    return () => clearInterval(timer);
  }, [animatedCode, isMoving, isPaused]);

  return (
    <>
      <canvas
        ref={canvas}
        role="img"
        aria-label={label}
        data-pieces={animatedCode.pieces}
        className="mx-auto aspect-square w-[min(100%,440px,80dvh)] rounded-lg [image-rendering:pixelated]"
      />
      {isMoving && (
        <div className="flex items-center justify-between gap-2">
          <Hint>
            Hold it steady for about {Math.ceil(animatedCode.pieces / FRAMES_PER_SECOND)} s.
          </Hint>
          <Button look="quiet" className="text-sm" onClick={() => setPaused(!isPaused)}>
            {isPaused ? 'Play' : 'Pause'}
          </Button>
        </div>
      )}
    </>
  );
}
