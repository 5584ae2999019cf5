import type { LogId } from '../../log/ids';

/** What another tab of this device should read again. */
export type TabNews = { logs: LogId[] } | { setting: string };

let channel: BroadcastChannel | undefined;

export function listenToOtherTabs(listener: (news: TabNews) => void): void {
  channel?.close();
  channel = new BroadcastChannel('fleshwound');
  channel.addEventListener('message', ({ data }: MessageEvent<TabNews>) => listener(data));
}

export function tellOtherTabs(news: TabNews): void {
  channel?.postMessage(news);
}
