/** Markdown's marks, which come along when a table is copied from notes, a wiki or a chat. */

const BULLET = /^[-•*+] +/;
const LIST_NUMBER = /^1[.)] /;
const EMPHASIS = /(^|[^\p{L}\d*_])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]+)\2/gu;
/** Bold or italic words at the start, with whatever parts them from the sentence that follows. */
const OPENING_NAME =
  /^(\*{1,3}|_{1,3})([^*_]+?)[.:]?\1(?:\s*[.:]\s*|\s*\p{Dash}\s+|\s*[–—]|\s+(?=\p{Lu}))(?=\S)/u;

/** Emphasised words that open a longer text are its name, so they get a colon. */
export function withoutEmphasis(text: string): string {
  return text
    .trim()
    .replace(/\[([^[\]]+)\]\([^()\s]*\)/g, '$1')
    .replace(OPENING_NAME, '$2: ')
    .replace(EMPHASIS, '$1$3')
    .replace(/<br ?\/?>/g, ' ')
    .replace(/\\([.*_#()+-])/g, '$1');
}

/** Takes the marks of headings and quotations off each line, and the emphasis off its number. */
export function plainLines(lines: string[]): string[] {
  return numbered(
    lines.map((line) =>
      line
        .trim()
        .replace(/^(?:> |#{1,6} )+|^([-*_])\1{2,}$/, '')
        .replace(/^(\d+)\\\./, '$1.')
        .replace(/^([-•*+] )?(\*{1,3}|__)(\d[\d\p{Dash}+]*[.:)]?)(?:\2|( +)(?=.*\2))/u, liftNumber),
    ),
  );
}

/** "**1. Split lip**" becomes "1. **Split lip**", and "**1.** Split lip" loses its marks. */
function liftNumber(_: string, __: string, mark: string, number: string, gap?: string): string {
  return gap ? `${number} ${mark}` : number;
}

/** A list may have bullets and no numbers, or number every item "1." and leave the counting. */
function numbered(lines: string[]): string[] {
  const withNumbers = lines.filter((line) => /^[<>≤≥]?\d/.test(line.replace(BULLET, '')));
  if (!withNumbers.every((line) => LIST_NUMBER.test(line))) return lines;
  const mark = withNumbers.length > 0 ? LIST_NUMBER : BULLET;
  let count = 0;
  return lines.map((line) => line.replace(mark, () => `${++count}. `));
}
