/**
 * A log's id is `kind:system:name`. The kind decides who may see it, so a log is private or
 * shared from its first entry, and never changes.
 */
export type LogId = string;

/** `sheet` and `party` are shared with the table. `foe` and `gm` stay on the GM's device. */
export type LogKind = 'sheet' | 'party' | 'foe' | 'gm';

export function logId(kind: LogKind, system: string, name: string): LogId {
  return `${kind}:${system}:${name}`;
}

/** May be a kind that only a newer version knows. */
export function kindOf(log: LogId): LogKind | (string & {}) {
  const end = log.indexOf(':');
  return end < 0 ? log : log.slice(0, end);
}

export function systemIdOf(log: LogId): string {
  return log.split(':')[1] ?? '';
}

export function isCharacterLog(log: LogId): boolean {
  return kindOf(log) === 'sheet' || kindOf(log) === 'foe';
}

/** The private log that goes with a party. */
export function gmLogOf(party: LogId): LogId {
  return party.replace(/^party:/, 'gm:');
}

/** The party that a private log goes with. Any other log is given back as it is. */
export function partyOfGmLog(log: LogId): LogId {
  return log.replace(/^gm:/, 'party:');
}
