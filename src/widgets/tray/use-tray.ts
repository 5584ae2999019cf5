/** Which die of the tray is being typed, and what each key does to it. */
import { useRef, useState } from 'react';
import { fairDie } from '../../device/dice';
import { throwDice } from '../../engine/dice';
import type { Json } from '../../engine/fields';
import { answerRun, applyRun, runOf, stepBack, type TrayState } from '../../store/commands/runs';
import type { Asked } from '../../table/batch';
import type { Key } from '../../ui/Keypad';
import { readDie, type TypedDie } from './die-typing';

interface Typing {
  /** An earlier die that is being changed. */
  picked?: Pick<Asked, 'step' | 'key'>;
  digits: string;
  problem?: string;
}

interface TrayKeys extends Typing {
  active?: Asked;
  typed: TypedDie;
  press: (key: Key) => void;
  /** Takes a roll that could have had another digit or, after the last die, applies them all. */
  enter: () => void;
  answer: (value: Json) => void;
  rollOne: () => void;
  pick: (row?: Asked) => void;
}

function activeIn(tray: TrayState | undefined, { picked }: Typing): Asked | undefined {
  const row = tray?.rows.find(({ step, key }) => step === picked?.step && key === picked.key);
  return row ?? tray?.asked;
}

function typedFor(active: Asked | undefined, digits: string): TypedDie {
  const question = active?.question;
  return question?.kind === 'roll' ? readDie(digits, question.dice) : { isComplete: false };
}

export function useTray(id: string, tray: TrayState): TrayKeys {
  const [shown, setShown] = useState<Typing>({ digits: '' });
  const latest = useRef(shown);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function set(typing: Typing): void {
    latest.current = typing;
    setShown(typing);
  }

  /** A finger can be quicker than the rules, so each key waits to see which die it belongs to. */
  function inTurn(task: (active: Asked | undefined, typing: Typing) => unknown): void {
    const begin = (): unknown => task(activeIn(runOf(id)?.tray, latest.current), latest.current);
    queue.current = queue.current.then(begin, begin);
  }

  async function give(active: Asked | undefined, value: Json, rollsRest = false): Promise<void> {
    if (active) await answerRun(id, active, value, rollsRest);
    set({ digits: '' });
  }

  function roll(active: Asked | undefined, rollsRest: boolean): Promise<void> | undefined {
    if (active?.question.kind !== 'roll') return undefined;
    return give(active, throwDice(active.question.dice, fairDie), rollsRest);
  }

  function press(key: Key, active: Asked | undefined, { picked, digits }: Typing): unknown {
    // With no die left to roll, it goes on to the result as it otherwise would.
    if (key === 'rest') return active ? roll(active, true) : applyRun(id);
    if (key === 'erase') {
      const takesBackDie = digits === '' && !picked && runOf(id)?.tray?.rows.length;
      set({ picked, digits: digits.slice(0, -1) });
      return takesBackDie && stepBack(id);
    }
    if (key === ' ') return undefined;
    if (!/^\d$/.test(key)) return set({ picked, digits: '', problem: 'Type only the digits.' });
    if (!active) return set({ digits, problem: 'That was the last die. Tap one to change it.' });
    const { value, isComplete, problem } = typedFor(active, digits + key);
    set({ picked, digits: problem ? '' : digits + key, problem });
    return isComplete && give(active, value as number);
  }

  const active = activeIn(tray, shown);
  return {
    ...shown,
    active,
    typed: typedFor(active, shown.digits),
    press: (key) => inTurn((now, typing) => press(key, now, typing)),
    enter: () =>
      inTurn((now, { digits }) => {
        const { value } = typedFor(now, digits);
        return now ? value !== undefined && give(now, value) : applyRun(id);
      }),
    // The button was for the question on the screen, and a second tap must not answer the next.
    answer: (value) => inTurn(() => give(active, value)),
    rollOne: () => inTurn(() => roll(active, false)),
    pick: (picked) => set({ picked, digits: '' }),
  };
}
