/** Which rules to start loading before the database has answered. Only ever a hint. */
const KEY = 'fleshwound.system';

export function lastSystem(): string {
  try {
    return localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

export function noteLastSystem(id: string): void {
  try {
    localStorage.setItem(KEY, id);
  } catch {
    // Storage is denied, so the next start is a little slower.
  }
}
