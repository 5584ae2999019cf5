import { kindOf, type LogId } from '../log/ids';

export type SheetTab = 'body' | 'effects' | 'recovery' | 'log' | 'party';

/** The character or the party that an address is about, if any. */
export function logIn(path: string): LogId {
  return path.split('/')[2] ?? '';
}

/** Every screen's address. app/Routes.tsx has the other half. */
export const paths = {
  home: '/home',
  newCharacter: '/new',
  newParty: '/new-party',
  settings: '/settings',
  files: '/files',
  sheet: (log: LogId, tab: SheetTab = 'body'): string => `/sheet/${log}/${tab}`,
  edit: (log: LogId): string => `/edit/${log}`,
  print: (log: LogId): string => `/print/${log}`,
  medicalRecord: (log: LogId): string => `/print/${log}/record`,
  board: (party: LogId): string => `/board/${party}`,
  prepare: (party: LogId, encounter?: string): string =>
    encounter ? `/prepare/${party}/${encounter}` : `/prepare/${party}`,
  fights: (party: LogId, fight?: string): string =>
    fight ? `/fights/${party}/${fight}` : `/fights/${party}`,
  /** These three take a party's log, or a character's. */
  rules: (log: LogId): string => `/rules/${log}`,
  tables: (log: LogId): string => `/tables/${log}`,
  connect: (log?: LogId): string => (log ? `/connect/${log}` : '/connect'),
  invite: (invitation: string): string => `/invite/${invitation}`,
  screen: (party: LogId): string => `/screen/${party}`,
  /** An invitation or a Connect screen, as it is for the table's screen. */
  forScreen: (path: string): string => `${path}/screen`,
  /** A party's board, or a character's sheet. */
  of: (log: LogId): string => (kindOf(log) === 'party' ? paths.board(log) : paths.sheet(log)),
};
