/** Advantage, which counts itself unless the house rules leave that to the table. */
import type { Play } from '../sheet';

export function gainAdvantage(play: Play): void {
  const { sheet, options } = play;
  if (!options.countsAdvantage) return;
  sheet.gainedAdvantage = true;
  if (options.mostAdvantage > 0 && sheet.advantage >= options.mostAdvantage) return;
  sheet.advantage += 1;
  play.gain(`Advantage ${sheet.advantage}`, 0);
}

export function loseAdvantage(play: Play): void {
  if (!play.options.countsAdvantage || play.sheet.advantage === 0) return;
  play.gain(`Advantage ${play.sheet.advantage} lost`, 3);
  play.sheet.advantage = 0;
}

/** Whoever gained none in a round loses 1 at its end. */
export function fadeAdvantage(play: Play): void {
  const { sheet, options } = play;
  if (options.countsAdvantage && !sheet.gainedAdvantage && sheet.advantage > 0) {
    sheet.advantage -= 1;
    play.gain(`Advantage ${sheet.advantage + 1} → ${sheet.advantage}`);
  }
  sheet.gainedAdvantage = false;
}
