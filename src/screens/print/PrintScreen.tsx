import { Printer } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import { systemIdOf, type LogId } from '../../log/ids';
import { showGore, useSetting } from '../../store/settings';
import { useCharacter, type CharacterView } from '../../store/views';
import { registry } from '../../systems/registry';
import { Button } from '../../ui/Button';
import { Page } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { paths } from '../paths';
import { guideOf } from '../rules/guides';
import { Missing } from '../shell/Missing';
import { CharacterPage } from './CharacterPage';
import { EffectsPage } from './EffectsPage';
import { Paper } from './Paper';
import { blankSheet, filledSheet } from './printed-sheet';

type Kind = 'filled' | 'blank' | 'effects';

const KINDS: [Kind, string][] = [
  ['filled', 'Character sheet'],
  ['blank', 'Blank sheet'],
  ['effects', 'Effects sheet'],
];

export default function PrintScreen({ log }: { log: LogId }): ReactNode {
  const view = useCharacter(log);
  return view?.character.present ? <Printing view={view} /> : <Missing />;
}

function Printing({ view }: { view: CharacterView }): ReactNode {
  const { log, system, rules } = view;
  const guide = use(guideOf(system));
  const [kind, setKind] = useState<Kind>('filled');
  const isGory = useSetting(showGore);
  const name = registry[systemIdOf(log)]?.name ?? '';

  function page(): ReactNode {
    if (kind === 'effects') {
      const views = guide.effectsSheet
        ? [guide.effectsSheet(rules.options)]
        : system.reference(rules.options, rules.tableSets);
      return <EffectsPage title={name} views={views} showStories={isGory} />;
    }
    const sheet = kind === 'blank' ? blankSheet(system, rules.options) : filledSheet(view);
    return <CharacterPage systemName={name} sheet={sheet} />;
  }

  const printButton = (
    <Button look="primary" onClick={() => print()}>
      <Printer aria-hidden size="1.1em" /> Print
    </Button>
  );
  return (
    <Page title="Print" back={paths.sheet(log)} tools={printButton}>
      <Segmented label="What to print" options={KINDS} value={kind} onChange={setKind} />
      <Paper credit={guide.credit}>{page()}</Paper>
    </Page>
  );
}
