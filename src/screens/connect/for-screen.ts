import { useLocation } from 'wouter';
import { paths } from '../../widgets/paths';

/** Whether this invitation, or this Connect screen, is for the table's screen and not for a player. */
export function useIsForScreen(): boolean {
  return useLocation()[0].endsWith(paths.forScreen(''));
}
