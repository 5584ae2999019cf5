/** The dying character's three choices, and the ways back. */
import { noInput } from '../../../engine/fields';
import { overruleAction } from '../../../engine/fight';
import { choose, type Option, type Procedure } from '../../../engine/questions';
import { DEAD } from '../../../engine/verdicts';
import { defineAction, type Play, type Sheet } from '../sheet';
import { canBeSaved } from './character';

export const LAST_ACTS: Option<Sheet['lastAct']>[] = [
  {
    value: 'faint',
    label: 'Faint',
    detail: 'Falls unconscious and lingers long. Extraordinary help can still save them.',
    severity: 4,
  },
  {
    value: 'fight',
    label: 'Fight on',
    detail: 'Keeps acting, makes no more tests, and dies at the end of the next round.',
    severity: 6,
  },
  {
    value: 'speak',
    label: 'Last words',
    detail: 'Falls, but stays conscious until companions come. Then speaks, and dies.',
    severity: 6,
  },
];

/** What is left of this round, and all of the next. */
const ROUNDS_FIGHTING_ON = 2;

export function* startDying(play: Play): Procedure {
  const { sheet } = play;
  if (!sheet.dying) Object.assign(sheet, { dying: true, lastAct: 'undecided', dies: null });
  if (sheet.lastAct === 'undecided') yield* chooseLastAct(play);
}

function* chooseLastAct(play: Play): Procedure {
  const { sheet } = play;
  sheet.lastAct = yield* choose({
    name: 'lastAct',
    label: 'Dying',
    assumption: '',
    detail: 'The wound is Mortal. How do they meet it?',
    options: [...LAST_ACTS, { value: 'undecided', label: 'Choose later' }],
  });
  if (sheet.lastAct === 'faint') sheet.unconscious = true;
  if (sheet.lastAct === 'fight') sheet.dies = { left: ROUNDS_FIGHTING_ON, unit: 'rounds' };

  const chosen = LAST_ACTS.find(({ value }) => value === sheet.lastAct);
  if (!chosen) return;
  play.note('Last act', chosen.label);
  play.gain(chosen.label, 5);
}

export const lastAct = defineAction({
  label: 'Choose a last act',
  input: noInput,
  applies: (sheet) => sheet.dying && sheet.lastAct === 'undecided' && !sheet.unconscious,
  *procedure(play) {
    yield* chooseLastAct(play);
    return { id: 'dying', label: 'Dying', severity: 5 };
  },
});

export const lastWords = defineAction({
  label: 'Say last words, and die',
  hint: 'For when the companions have come.',
  input: noInput,
  applies: (sheet) => sheet.dying && sheet.lastAct === 'speak',
  procedure({ sheet }) {
    sheet.dead = true;
    return DEAD;
  },
});

export function stopDying(sheet: Sheet): void {
  Object.assign(sheet, { dying: false, lastAct: 'undecided', dies: null });
}

export const save = defineAction({
  label: 'Saved by extraordinary help',
  hint: 'The GM’s call. They are no longer dying, and their wounds stay.',
  menu: 'recovery',
  input: noInput,
  applies: canBeSaved,
  procedure({ sheet }) {
    stopDying(sheet);
    return { id: 'noLongerDying', label: 'No longer dying', severity: 0 };
  },
});

export const overrule = overruleAction(
  'They live, unconscious, with their wounds and no countdown.',
  ({ sheet }: Play) => {
    stopDying(sheet);
    Object.assign(sheet, { unconscious: true, bleedsOut: null, wakes: null });
  },
);
