import type { ReactNode } from 'react';
import type { Figure } from '../../engine/status';
import { tableNow } from '../../store/state';
import { mayChange, type CharacterView } from '../../table/views';
import { ButtonRow } from '../../ui/Button';
import { Explained } from '../../widgets/Chip';
import { Panel } from '../../ui/Page';
import { PromptButton } from '../../widgets/pad/PromptButton';
import { actionsOn } from '../../widgets/pad/Prompts';

/** The character's numbers as they are now, and the tests and other actions that they can take. */
export default function CurrentValues({ view }: { view: CharacterView }): ReactNode {
  const { status, character } = view;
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
            <PromptButton key={prompt.action} view={view} prompt={prompt} />
          ))}
        </ButtonRow>
      )}
    </Panel>
  );
}

interface FigureButtonProps {
  view: CharacterView;
  figure: Figure;
  canTest: boolean;
}

function FigureButton({ view, figure, canTest }: FigureButtonProps): ReactNode {
  const { label, value, lowered, explanation, test } = figure;
  return (
    <Explained
      title={`${label} ${value}`}
      steps={explanation}
      more={(close) =>
        test && canTest && <PromptButton look="primary" view={view} prompt={test} onTaken={close} />
      }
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
