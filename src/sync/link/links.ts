/** The live links that this tab holds: each a `Link` for the bytes and a `Session` for their meaning. */
import { create } from 'zustand';
import type { LogId } from '../../log/ids';
import { readSetting, type Setting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import { useStore } from '../../store/state';
import type { Connection } from './connection';
import { Link, type Side, type Standby } from './link';
import { STANDBY_SETTINGS } from './standby-settings';
import { describeFailure } from '../../input/refusal';
import { useMustScan } from '../presence';
import { Session, type Partner } from '../session';

/** After a day's play, an old address may be a stranger's on another network. */
const STANDBY_LIFE_MS = 12 * 60 * 60 * 1000;
/** Lets a last message leave before its connection is closed. */
const FAREWELL_MS = 1_000;

interface StoredStandby extends Partner {
  side: Side;
  standby: Standby;
  savedAt: number;
}

/** Why the latest packet over a link was not taken, if it was not. */
export const useLinkProblem = create<{ problem?: string }>(() => ({}));

/** By its standby's key, what closes each link. */
const open = new Map<string, AbortController>();

function standbySetting({ party, device }: Partner): Setting<StoredStandby | undefined> {
  return { key: `${STANDBY_SETTINGS}${party}:${device}`, initial: undefined };
}

/** Keeps other tabs from taking this link over, for as long as this one has it. */
function holdLock(name: string, signal: AbortSignal, onHeld?: () => void): void {
  // A plain http page has no locks, and so resumes no links. Its relay reconnects by itself.
  if (!window.isSecureContext) return;
  const hold = (): Promise<void> =>
    new Promise((release) => {
      signal.addEventListener('abort', () => release());
      onHeld?.();
    });
  navigator.locks.request(name, { signal }, hold).catch(() => undefined);
}

function run(
  side: Side,
  start: Connection | Standby,
  known: Partial<Partner>,
  lifetime: AbortController,
  onMet?: (partner: Partner) => void,
): void {
  const close = (): void => lifetime.abort();
  const { party, device } = known;
  let partner = party && device ? { party, device } : undefined;
  let standby: Standby | undefined;
  let giveUp: ReturnType<typeof setTimeout> | undefined;

  const storeStandby = (): void => {
    if (!partner || !standby) return;
    void writeSetting(standbySetting(partner), { ...partner, side, standby, savedAt: Date.now() });
  };
  const expectLife = (isLive: boolean): void => {
    clearTimeout(giveUp);
    if (!isLive) giveUp = setTimeout(close, STANDBY_LIFE_MS);
  };

  const session = new Session(known, {
    send: (message) => link.send(message),
    onMet(met) {
      partner = met;
      const { key } = standbySetting(met);
      if (open.get(key) !== lifetime) {
        open.get(key)?.abort();
        open.set(key, lifetime);
        holdLock(key, lifetime.signal);
      }
      storeStandby();
      useMustScan.setState({ [met.party]: false });
      onMet?.(met);
    },
    onGreeted: () => useLinkProblem.setState({ problem: undefined }),
    onProblem: (error) => useLinkProblem.setState({ problem: describeFailure(error) }),
    onParted() {
      if (partner) void writeSetting(standbySetting(partner), undefined);
      partner = undefined;
      setTimeout(close, FAREWELL_MS);
    },
  });
  const link: Link = new Link(side, start, {
    onLive(isLive) {
      expectLife(isLive);
      session.setUp(isLive);
    },
    onMessage: (message) => session.take(message),
    onStandby(next) {
      standby = next;
      storeStandby();
    },
    onForbidden() {
      if (party) useMustScan.setState({ [party]: true });
      close();
    },
  });

  expectLife(false);
  const { signal } = lifetime;
  window.addEventListener('online', () => link.hurry(), { signal });
  document.addEventListener('visibilitychange', () => link.hurry(), { signal });
  signal.addEventListener('abort', () => {
    clearTimeout(giveUp);
    session.close();
    link.close();
  });
}

/** Runs a freshly paired connection. The GM's side names the party, and the phone learns it. */
export function startLink(
  connection: Connection,
  party: LogId | undefined,
  onMet: (partner: Partner) => void,
): AbortController {
  const lifetime = new AbortController();
  run(party ? 'hub' : 'spoke', connection, { party }, lifetime, onMet);
  return lifetime;
}

/** After a reload, answers each stored standby. A second tab waits until the first has gone. */
export function resumeLinks(): void {
  const keys = Object.keys(useStore.getState().settings).filter((key) =>
    key.startsWith(STANDBY_SETTINGS),
  );
  for (const key of keys.filter((each) => !open.has(each))) {
    const lifetime = new AbortController();
    open.set(key, lifetime);
    holdLock(key, lifetime.signal, () => {
      const setting: Setting<StoredStandby | undefined> = { key, initial: undefined };
      const stored = readSetting(setting);
      if (stored && Math.abs(Date.now() - stored.savedAt) < STANDBY_LIFE_MS) {
        run(stored.side, stored.standby, stored, lifetime);
      } else {
        void writeSetting(setting, undefined);
        lifetime.abort();
      }
    });
  }
}
