/** The ways that a file leaves this device. */
import { isInstalled, isIos } from './install';

/** Safari reads the address only once the user has agreed to the download. */
const KEEP_ADDRESS_MS = 120_000;

/** In an installed iPhone or iPad app, a download may save nothing, and gives no sign of it. */
export function canDownload(): boolean {
  return !(isIos() && isInstalled());
}

/**
 * Downloads the file, or offers it in the share sheet where that is the only way to save one. False
 * if the user closed the sheet. Call it straight from a tap.
 */
export async function saveFile(file: File): Promise<boolean> {
  if (!canDownload()) return openShareSheet({ files: [file] });
  download(file);
  return true;
}

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}

/** Chromium's share sheet takes pictures and `.txt`, and refuses `.json` and endings of our own. */
function shareable(file: File): ShareData {
  if (file.type.startsWith('image/')) return { files: [file] };
  return { files: [new File([file], file.name.replace(/\.\w+$/, '.txt'), { type: 'text/plain' })] };
}

/** With no file, whether text can be shared as one. */
export function canShare(file = new File([' '], 'any.txt')): boolean {
  return navigator.canShare?.(shareable(file)) ?? false;
}

/** False if the user closed the share sheet. Call it straight from a tap. */
export function share(file: File): Promise<boolean> {
  return openShareSheet(shareable(file));
}

async function openShareSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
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
