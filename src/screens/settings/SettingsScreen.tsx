import { useState, type ReactNode } from 'react';
import { authorName, showGore, useSetting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import { LinkButton } from '../../ui/Button';
import { Switch, TextInput } from '../../ui/form/inputs';
import { Hint, Page, Panel } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { chooseTheme, currentTheme, type Theme } from '../../ui/theme';
import { paths } from '../../widgets/paths';

const THEMES: [Theme, string][] = [
  ['dark', 'Dark'],
  ['light', 'Light'],
];

export default function SettingsScreen(): ReactNode {
  const [theme, setTheme] = useState(currentTheme);

  function changeTheme(chosen: Theme): void {
    chooseTheme(chosen);
    setTheme(chosen);
  }

  return (
    <Page title="Settings" back="/">
      <Panel title="This device">
        <Segmented label="Theme" showLabel options={THEMES} value={theme} onChange={changeTheme} />
        <Switch
          label="Describe injuries"
          hint="Off, the gory descriptions are hidden and the mechanics stay."
          value={useSetting(showGore)}
          onChange={(isOn) => writeSetting(showGore, isOn)}
        />
        <TextInput
          label="Your name"
          hint="Shown in the log beside what you enter."
          maxLength={40}
          value={useSetting(authorName)}
          onChange={(name) => writeSetting(authorName, name)}
        />
      </Panel>
      <LinkButton to={paths.files}>Back up, restore or import</LinkButton>
      <Hint>
        Fleshwound is unofficial and free, under the MIT licence. Each system’s rules page credits
        its author. Everything stays on this device until you share it.
      </Hint>
    </Page>
  );
}
