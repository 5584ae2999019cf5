import type { LogId } from '../../log/ids';

/** What another tab of this device should read again. */
export type TabNews = { logs: LogId[] } | { setting: string };

/** A line to the other tabs, which keeps their news until someone listens. */
export interface TabLine {
  channel: BroadcastChannel;
  listen(listener: (news: TabNews) => void): void;
}

export function openTabLine(): TabLine {
  const channel = new BroadcastChannel('fleshwound');
  const missed: TabNews[] = [];
  let hear = (news: TabNews): unknown => missed.push(news);
  channel.addEventListener('message', ({ data }: MessageEvent<TabNews>) => hear(data));
  return {
    channel,
    listen(listener) {
      hear = listener;
      for (const news of missed.splice(0)) listener(news);
    },
  };
}

let channel: BroadcastChannel | undefined;

export function listenToOtherTabs(line: TabLine, listener: (news: TabNews) => void): void {
  channel?.close();
  channel = line.channel;
  line.listen(listener);
}

export function tellOtherTabs(news: TabNews): void {
  channel?.postMessage(news);
}
