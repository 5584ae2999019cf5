/** A report as text for a chat. */
import type { Report } from './report';

/** Each of these looks like a sign that chats take for formatting, a link or a channel, and is not. */
const LOOK_ALIKES: Record<string, string> = {
  '*': '∗',
  _: 'ˍ',
  '~': '∼',
  '`': 'ˋ',
  '|': '∣',
  '#': '♯',
  '<': '‹',
  '>': '›',
  '[': '⟦',
  ']': '⟧',
  '/': '∕',
  '\\': '⧵',
};

const ZERO_WIDTH_SPACE = '\u200b';

/** Whatever users typed stays on its line, and becomes no mention, link, command or formatting. */
function inert(line: string): string {
  return line
    .replaceAll(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
    .replaceAll(/[*_~`|#<>[\]/\\]/g, (sign) => LOOK_ALIKES[sign] ?? '')
    .replaceAll(/[@＠]/g, `@${ZERO_WIDTH_SPACE}`)
    .replaceAll(/[.。．](?=\S)/g, '․')
    .replaceAll(/:(?=\S)/g, '∶');
}

export function reportAsText({ name, when, toll, party, lines }: Report): string {
  const paragraphs = [
    [`Casualty report: ${name}`, `${when} · ${toll}`],
    party.map((each) => `• ${each.name}: ${each.state}`),
    lines.map(({ heading, text }) => `${heading}: ${text}`),
  ];
  return paragraphs
    .filter((paragraph) => paragraph.length > 0)
    .map((paragraph) => paragraph.map(inert).join('\n'))
    .join('\n\n');
}
