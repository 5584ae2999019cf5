import type { ReactNode } from 'react';
import type { Figure } from '../../engine/status';
import { tableNow } from '../../store/state';
import { mayChange, type CharacterView } from '../../table/views';
import { Button, ButtonRow } from '../../ui/Button';
import { Explained } from '../../widgets/Chip';
import { Panel } from '../../ui/Page';
import { openAction } from '../../widgets/pad/open-action';
import { actionsOn } from '../../widgets/pad/Prompts';

/** The character's numbers as they are now, and the tests and other actions that they can take. */
export default function CurrentValues({ view }: { view: CharacterView }): ReactNode {
  const { log, status, character } = view;
  const canAct = mayChange(tableNow(), character) && !status.dead;
  return (
    <Panel title="Current values">
      <ul className="flex flex-wrap gap-1.5">
        {status.figures.map((figure) => (
          <li key={figure.label} className="max-w-full min-w-14 grow">
            <FigureButton view={view} figure={figure} canTest={canAct} />
          </li>
        ))}
      </ul>
      {canAct && (
        <ButtonRow className="text-sm">
          {actionsOn(view, 'sheet').map((prompt) => (
            <Button key={prompt.action} once onClick={() => openAction(log, prompt)}>
              {prompt.label}
            </Button>
          ))}
        </ButtonRow>
      )}
    </Panel>
  );
}

function FigureButton({
  view,
  figure,
  canTest,
}: {
  view: CharacterView;
  figure: Figure;
  canTest: boolean;
}): ReactNode {
  const { label, value, lowered, explanation, test } = figure;
  const offerTest = (close: () => void): ReactNode =>
    test &&
    canTest && (
      <Button
        look="primary"
        onClick={() => {
          close();
          openAction(view.log, test);
        }}
      >
        {test.label}
      </Button>
    );

  return (
    <Explained
      title={`${label} ${value}`}
      steps={explanation}
      more={offerTest}
      data-severity={lowered ? 4 : undefined}
      className="flex size-full min-h-11 flex-col items-center justify-center rounded-xl bg-control px-2 py-1"
    >
      <span className="text-xs text-soft">{label}</span>{' '}
      <span className="font-display text-xl leading-tight font-semibold text-tone">
        {value}
        {lowered && (
          <span role="img" aria-label=", lowered" className="text-xs">
            {' '}
            ▼
          </span>
        )}
      </span>
    </Explained>
  );
}
