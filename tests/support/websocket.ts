import { WebSocket } from 'ws';

/** A browser's WebSocket for Node 20. As in a browser, an error that nobody hears is no crash. */
export class BrowserWebSocket extends WebSocket {
  constructor(url: string, forwardedFor?: string) {
    super(url, { headers: forwardedFor ? { 'X-Forwarded-For': forwardedFor } : {} });
    this.on('error', () => {});
  }
}
