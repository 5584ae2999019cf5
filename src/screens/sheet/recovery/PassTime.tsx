import { useState, type ReactNode } from 'react';
import { isOpenTo } from '../../../engine/action';
import type { Data } from '../../../engine/fields';
import { MOST_DAYS } from '../../../engine/recovery';
import type { Prompt } from '../../../engine/status';
import { useSetting, type Setting } from '../../../store/settings';
import { writeSetting } from '../../../store/commands/settings';
import { helpersOf, type CharacterView } from '../../../store/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Form } from '../../../ui/Form';
import { NumberInput, Switch } from '../../../ui/inputs';
import { Hint, Panel } from '../../../ui/Page';
import { Segmented } from '../../../ui/Segmented';
import { openAction } from '../../../widgets/pad/open-action';
import type { CareChoice } from '../../../widgets/care/care';
import { CarePicker } from '../../../widgets/care/CarePicker';

const healsOnOwnDice: Setting<boolean> = { key: 'healsOnOwnDice', initial: false };

type Span = 'day' | 'days' | 'untilHealed';

const SPANS: [Span, string][] = [
  ['day', 'A day'],
  ['days', 'Several days'],
  ['untilHealed', 'Until healed'],
];

interface PassTimeProps {
  view: CharacterView;
  care: Data;
  choice: CareChoice;
  onChoice: (choice: CareChoice) => void;
}

export function PassTime({ view, care, choice, onChoice }: PassTimeProps): ReactNode {
  const { log, system, character, rules } = view;
  const { recovery, actions } = system;
  const [span, setSpan] = useState<Span>('day');
  const [days, setDays] = useState(7);
  const isOwnDice = useSetting(healsOnOwnDice);

  const isOpen = ({ action }: Pick<Prompt, 'action'>): boolean =>
    actions[action] !== undefined && isOpenTo(actions[action], character.sheet, rules.options);
  const shortSpans = system.recovery.shortSpans
    .map((span): Prompt => ({
      label: span.label,
      action: 'passHours',
      input: 'minutes' in span ? { ...span.care, minutes: span.minutes } : undefined,
    }))
    .filter(isOpen);
  const canPassDays = isOpen({ action: 'passDays' });
  if (!canPassDays && shortSpans.length === 0) return null;

  const input = { ...care, days: span === 'days' ? days : 1, untilHealed: span === 'untilHealed' };
  const pointless = input.untilHealed ? whyNotUntilHealed(view, care) : undefined;
  const dice = isOwnDice ? 'mine' : 'app';

  return (
    <Panel title="Pass time">
      {shortSpans.length > 0 && (
        <ButtonRow className="gap-1.5! text-sm">
          {shortSpans.map((short) => (
            // A span that names no length asks for one on the pad.
            <Button
              key={short.label}
              once
              onClick={() => openAction(log, short, short.input && { dice })}
            >
              {short.label}
            </Button>
          ))}
        </ButtonRow>
      )}
      {canPassDays && (
        <Form
          onSubmit={() => pointless ?? openAction(log, { action: 'passDays', input }, { dice })}
        >
          <CarePicker
            {...{ system, choice }}
            helpers={(role) => helpersOf(view, role)}
            onChange={onChoice}
          />
          <Segmented
            showLabel
            label={`How long, in days of ${recovery.hoursInDay} hours`}
            options={SPANS}
            value={span}
            onChange={setSpan}
          />
          {span === 'days' && (
            <NumberInput label="Days" min={1} max={MOST_DAYS} value={days} onChange={setDays} />
          )}
          {pointless && <Hint>{pointless}</Hint>}
          <Switch
            label="Use my dice"
            value={isOwnDice}
            onChange={(isOn) => void writeSetting(healsOnOwnDice, isOn)}
          />
          <Button
            once
            type="submit"
            look="primary"
            className="min-h-13"
            aria-disabled={!!pointless}
          >
            {actions.passDays?.title?.(input, character.sheet)}
          </Button>
        </Form>
      )}
    </Panel>
  );
}

function whyNotUntilHealed(
  { system, character, rules }: CharacterView,
  care: Data,
): string | undefined {
  const { recovery } = system;
  if (recovery.isHealed(character.sheet, rules.options)) return `${character.name} is healed.`;
  return recovery.hopeless(character.sheet, rules.options, care);
}
