import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { diceName } from '../../engine/dice';
import { LATER, type Question } from '../../engine/questions';
import { plain, signed } from '../../engine/words';
import type { TrayState } from '../../store/commands/runs';
import type { Asked } from '../../table/batch';
import type { Answered } from '../../table/play-batch';
import { digitsShown, howToType } from './die-typing';

interface TrayRowsProps {
  tray: TrayState;
  active?: Asked;
  /** What has been typed for the active die so far. */
  digits: string;
  onPick: (row?: Answered) => void;
}

/** Each die with what it meant, and last the one that is wanted now. */
export function TrayRows({ tray, active, digits, onPick }: TrayRowsProps): ReactNode {
  const all: (Answered | Asked)[] = tray.asked ? [...tray.rows, tray.asked] : tray.rows;
  return (
    <ol aria-label="Dice">
      {all.map((row, index) => {
        const { step, key, name, title, question } = row;
        const answered = 'value' in row ? row : undefined;
        const isActive = row === active;
        const startsStep = index > 0 && all[index - 1]?.step !== step;
        const dice = question.kind === 'roll' ? question.dice : undefined;
        const guidance = [question.detail, dice && howToType(dice)].filter(Boolean).join(' · ');
        return (
          <li
            key={`${step} ${key}`}
            ref={isActive || (!active && index === all.length - 1) ? keepInView : undefined}
            aria-current={isActive || undefined}
            className="flex scroll-mb-14 items-center gap-2 border-b border-line/30 py-1.5"
          >
            <div className="min-w-0 flex-1 leading-tight">
              {startsStep && (
                <p className="text-xs text-soft">{[name, title].filter(Boolean).join(' · ')}</p>
              )}
              <div className="font-semibold">
                {question.label}
                {dice && !(question.kind === 'roll' && question.namesDice) && `, ${diceName(dice)}`}
              </div>
              <p className="text-sm text-soft">
                {isActive || !answered ? guidance : answered.meaning}
              </p>
            </div>
            {(dice ?? answered) && (
              <button
                type="button"
                aria-pressed={isActive}
                className={clsx(
                  'min-h-12 max-w-36 min-w-18 rounded-xl border-2 px-2 font-display leading-none font-semibold',
                  dice ? 'text-3xl' : 'text-lg',
                  isActive ? 'border-accent text-accent' : 'border-transparent bg-control',
                )}
                onClick={() => onPick(isActive ? undefined : answered)}
              >
                <span className="sr-only">{question.label}: </span>
                {isActive && dice
                  ? digitsShown(digits, dice) || '–'
                  : answered
                    ? faceOf(question, answered.value)
                    : '–'}
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function keepInView(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

function faceOf(question: Question, value: Answered['value']): string | undefined {
  if (question.kind === 'choice') return question.options.find((it) => it.value === value)?.label;
  if (value === LATER) return 'Later';
  return question.dice.fudge ? signed(value as number) : plain(value as number);
}
