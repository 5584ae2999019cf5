import { useLayoutEffect } from 'react';
import { currentTheme, showTheme } from '../../ui/theme';

/** Dresses the whole page, dialogs included, in a rule system's accent and ornament. */
export function useWorld(systemId: string): void {
  useLayoutEffect(() => {
    document.documentElement.dataset.world = systemId;
    // The browser's own bar takes the colour of the page, which differs from world to world.
    showTheme(currentTheme());
  }, [systemId]);
}
