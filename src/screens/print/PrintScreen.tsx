import { Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Guide } from '../../engine/system';
import { systemIdOf, type LogId } from '../../log/ids';
import { showGore, useSetting } from '../../store/settings';
import { useCharacter } from '../../store/views';
import { registry } from '../../systems/registry';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { Switch } from '../../ui/form/inputs';
import { Page } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { useLoaded } from '../../ui/use-loaded';
import { paths } from '../../widgets/paths';
import { Missing } from '../../widgets/Missing';
import { CharacterPage } from './CharacterPage';
import { EffectsPage } from './EffectsPage';
import { MedicalRecord } from './MedicalRecord';
import { Paper } from './Paper';
import { blankSheet, filledSheet } from './printed-sheet';

type Kind = 'filled' | 'blank' | 'effects' | 'record';

const KINDS: [Kind, string][] = [
  ['filled', 'Character sheet'],
  ['blank', 'Blank sheet'],
  ['effects', 'Effects sheet'],
  ['record', 'Medical record'],
];

export default function PrintScreen({ log, kind }: { log: LogId; kind?: string }): ReactNode {
  const view = useCharacter(log);
  const first = kind === 'record' ? kind : 'filled';
  return view?.character.present ? <Printing view={view} first={first} /> : <Missing />;
}

function Printing({ view, first }: { view: CharacterView; first: Kind }): ReactNode {
  const { log, system, rules } = view;
  const guide = useLoaded(system.guide);
  const [kind, setKind] = useState(first);
  const systemName = registry[systemIdOf(log)]?.name ?? '';

  const printButton = (
    <Button look="primary" onClick={() => print()}>
      <Printer aria-hidden size="1.1em" /> Print
    </Button>
  );
  return (
    <Page title="Print" back={paths.sheet(log)} tools={printButton}>
      <Segmented label="What to print" options={KINDS} value={kind} onChange={setKind} />
      {kind === 'effects' && <Effects {...{ view, guide, systemName }} />}
      {kind === 'record' && <MedicalRecord {...{ view, systemName }} credit={guide.credit} />}
      {(kind === 'filled' || kind === 'blank') && (
        <Paper credit={guide.credit}>
          <CharacterPage
            systemName={systemName}
            sheet={
              kind === 'blank' ? blankSheet(system, guide, rules.options) : filledSheet(view, guide)
            }
          />
        </Paper>
      )}
    </Page>
  );
}

interface EffectsProps {
  view: CharacterView;
  guide: Guide;
  systemName: string;
}

/** The less there is on the page, the larger its type. */
function Effects({ view: { rules }, guide, systemName }: EffectsProps): ReactNode {
  const isGory = useSetting(showGore);
  const [hasStories, setStories] = useState(false);
  const [leftOut, setLeftOut] = useState<Record<number, boolean>>({});
  const views = guide.effectsSheet
    ? [guide.effectsSheet(rules.options)]
    : guide.reference(rules.options, rules.tableSets);

  return (
    <>
      <div className="flex flex-wrap gap-x-5 empty:hidden">
        {views.length > 1 &&
          views.map(({ label }, index) => (
            <Switch
              key={index}
              label={label}
              value={!leftOut[index]}
              onChange={(isOn) => setLeftOut({ ...leftOut, [index]: !isOn })}
            />
          ))}
        {isGory && <Switch label="Gory descriptions" value={hasStories} onChange={setStories} />}
      </div>
      <Paper credit={guide.credit}>
        <EffectsPage
          title={systemName}
          views={views.filter((_, index) => !leftOut[index])}
          showStories={isGory && hasStories}
        />
      </Paper>
    </>
  );
}
