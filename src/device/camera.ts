import { frameLoop, QRCamera, QRCanvas } from 'qr/dom.js';

export type Facing = 'environment' | 'user';

const PROBLEMS: Record<string, string> = {
  NotAllowedError:
    'The camera is blocked. Allow it in this site’s settings, or paste the code instead.',
  NotFoundError: 'This device has no camera. Paste the code instead.',
  NotReadableError: 'Another app is using the camera. Close it, or paste the code instead.',
};

export function describeCameraProblem(error: unknown): string {
  if (!window.isSecureContext) {
    return 'The camera only works when Fleshwound is opened from an https address. Paste the code instead.';
  }
  const known = error instanceof Error ? PROBLEMS[error.name] : undefined;
  return known ?? 'The camera would not start. Paste the code instead.';
}

interface Detector {
  detect(picture: HTMLVideoElement): Promise<{ rawValue: string }[]>;
}

declare const BarcodeDetector:
  | ((new (options: { formats: string[] }) => Detector) & {
      getSupportedFormats(): Promise<string[]>;
    })
  | undefined;

/** Android's own reader catches tilted and blurred codes that the library misses. */
async function builtInDetector(): Promise<Detector | undefined> {
  if (typeof BarcodeDetector === 'undefined') return undefined;
  const formats = await BarcodeDetector.getSupportedFormats();
  return formats.includes('qr_code') ? new BarcodeDetector({ formats: ['qr_code'] }) : undefined;
}

/** Shows the camera in `video` and reports every QR code in view, many times a second, until aborted. */
export async function scanCodes(
  video: HTMLVideoElement,
  facing: Facing,
  onCode: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: facing, width: { ideal: 1280 }, height: { ideal: 720 } },
  });
  const camera = new QRCamera(video, stream);
  const decoder = new QRCanvas({}, { cropToSquare: true });
  const detector = await builtInDetector();
  if (signal.aborted) return camera.stop();
  let isReading = false;
  const read = async (): Promise<void> => {
    if (isReading) return;
    isReading = true;
    try {
      // A detector can exist and still fail, as on a phone whose scanning service is missing.
      const found = await detector?.detect(video).catch(() => undefined);
      const text = found?.[0]?.rawValue ?? (await camera.readFrame(decoder, true));
      if (typeof text === 'string' && !signal.aborted) onCode(text);
    } finally {
      isReading = false;
    }
  };
  const stopReading = frameLoop(() => void read(), video);
  signal.addEventListener('abort', () => {
    stopReading();
    camera.stop();
  });
  // Autoplay alone waits until the picture is scrolled into view.
  await video.play();
}
