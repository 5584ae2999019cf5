import { lazy, type ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { isScreen } from '../store/queries/devices';
import { kindOf } from '../log/ids';
import { lastPlace, readSetting } from '../store/settings';
import { useStore } from '../store/state';
import { HomeScreen } from '../screens/home/HomeScreen';
import { paths } from '../widgets/paths';
import { SheetScreen } from '../screens/sheet/SheetScreen';

const NewCharacter = lazy(() => import('../screens/character/NewCharacterScreen'));
const EditCharacter = lazy(() => import('../screens/character/EditCharacterScreen'));
const Settings = lazy(() => import('../screens/settings/SettingsScreen'));
const Rules = lazy(() => import('../screens/rules/RulesScreen'));
const Tables = lazy(() => import('../screens/tables/TablesScreen'));
const Print = lazy(() => import('../screens/print/PrintScreen'));
const NewParty = lazy(() => import('../screens/new-party/NewPartyScreen'));
const Board = lazy(() => import('../screens/board/BoardScreen'));
const Prepare = lazy(() => import('../screens/prepare/PrepareScreen'));
const Fights = lazy(() => import('../screens/report/FightsScreen'));
const Connect = lazy(() => import('../screens/connect/ConnectScreen'));
const Invite = lazy(() => import('../screens/connect/InviteScreen'));
const Files = lazy(() => import('../screens/files/FilesScreen'));
export const TableScreen = lazy(() => import('../screens/table-screen/TableScreen'));

export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path={paths.home}>
        <HomeScreen />
      </Route>
      <Route path={paths.newCharacter}>
        <NewCharacter />
      </Route>
      <Route path={paths.newParty}>
        <NewParty />
      </Route>
      <Route path={paths.settings}>
        <Settings />
      </Route>
      <Route path={paths.files}>
        <Files />
      </Route>
      <Route path="/sheet/:log/:tab?">
        {({ log, tab }) => <SheetScreen key={log} log={log} tab={tab} />}
      </Route>
      <Route path="/edit/:log">{({ log }) => <EditCharacter log={log} />}</Route>
      <Route path="/print/:log/:kind?">{({ log, kind }) => <Print log={log} kind={kind} />}</Route>
      <Route path="/rules/:log">{({ log }) => <Rules log={log} />}</Route>
      <Route path="/tables/:log">{({ log }) => <Tables log={log} />}</Route>
      <Route path="/board/:party">{({ party }) => <Board party={party} />}</Route>
      <Route path="/prepare/:party/:encounter?">
        {({ party, encounter }) => <Prepare party={party} encounter={encounter} />}
      </Route>
      <Route path="/fights/:party/:fight?">
        {({ party, fight }) => <Fights party={party} fight={fight} />}
      </Route>
      <Route path={paths.forScreen(paths.connect())}>
        <Connect />
      </Route>
      <Route path="/connect/:log?/:screen?">{({ log }) => <Connect log={log} />}</Route>
      <Route path="/invite/:invitation/:screen?">
        {({ invitation }) => <Invite invitation={invitation} />}
      </Route>
      <Route>{() => <Redirect replace to={startingPath()} />}</Route>
    </Switch>
  );
}

/** Back where they left off, if that is still there. */
export function startingPath(): string {
  const log = readSetting(lastPlace);
  if (!useStore.getState().snapshots[log]?.record.present) return paths.home;
  return kindOf(log) === 'party' && isScreen(log) ? paths.screen(log) : paths.of(log);
}
