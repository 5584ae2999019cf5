/** How a log reads as the story of a fight. */
import { rescuerIn } from '../../engine/system/rescue';
import type { Revision } from '../../log/revision';
import { type Timed } from '../../log/records/time';
import { tableNow } from '../../store/state';
import { characterView } from '../../table/views';

/** "Round 2 · Day 5", or "Day 5" outside a fight. */
export function headingOf(timed: Timed): string {
  const day = `Day ${timed.when.date + 1}`;
  return timed.when.fight ? `Round ${timed.when.round} · ${day}` : day;
}

export interface Chapter<Item> {
  heading: string;
  /** Newest first. */
  items: Item[];
}

/** Splits events, newest first, wherever the day, the fight or the round changes. */
export function chaptersOf<Item extends Timed>(items: Item[]): Chapter<Item>[] {
  const chapters: Chapter<Item>[] = [];
  for (const item of items) {
    const chapter = chapters.at(-1);
    const last = chapter?.items.at(-1);
    // A rest is one chapter however many days it took, and is headed by the last of them.
    const isSameRest = last?.step === 'day' && item.step === 'day';
    const { date, fight, round } = item.when;
    const isSame =
      last?.when.date === date &&
      last.when.fight === fight &&
      (!fight || last.when.round === round);
    if (chapter && (isSameRest || isSame)) chapter.items.push(item);
    else chapters.push({ heading: headingOf(item), items: [item] });
  }
  return chapters;
}

/** Who did it to them: the attacker, or the party member who treated them. */
export function actorOf({ log, by, cause }: Revision): string | undefined {
  const helper = cause && rescuerIn(cause.input);
  return (
    by?.attacker ??
    (helper && helper !== log ? characterView(tableNow(), helper)?.character.name : undefined)
  );
}

/** "Autogun · 11 Impact". */
export function blowOf({ by, detail }: Revision): string {
  return [by?.weapon, detail].filter(Boolean).join(' · ');
}
