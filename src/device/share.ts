/** The three ways that text leaves this device as a file. */

/** Safari reads the address only once the user has agreed to the download. */
const KEEP_ADDRESS_MS = 120_000;

export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}

/** Chromium's share sheet refuses `.json` and endings of our own, and takes `.txt`. */
function asPlainText(file: File): ShareData {
  return { files: [new File([file], file.name.replace(/\.\w+$/, '.txt'), { type: 'text/plain' })] };
}

export function canShare(): boolean {
  return navigator.canShare?.(asPlainText(new File([' '], 'any.txt'))) ?? false;
}

/** False if the user closed the share sheet. Call it straight from a tap. */
export async function share(file: File): Promise<boolean> {
  try {
    await navigator.share(asPlainText(file));
    return true;
  } catch (error) {
    if ((error as Error).name === 'AbortError') return false;
    throw error;
  }
}

/** A page on plain http has no clipboard. */
export function canCopy(): boolean {
  return 'clipboard' in navigator;
}

/** Call it straight from a tap, with the text already made: Safari refuses after any wait. */
export function copy(text: string): Promise<void> {
  return navigator.clipboard.writeText(text);
}
