export type Theme = 'dark' | 'light';

/** In localStorage because index.html must read it before the first paint. */
const KEY = 'fleshwound.theme';

export function currentTheme(): Theme {
  return document.documentElement.dataset.theme === 'light' ? 'light' : 'dark';
}

export function showTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  const page = getComputedStyle(document.documentElement).getPropertyValue('--page');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', page);
}

export function chooseTheme(theme: Theme): void {
  showTheme(theme);
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // Storage is denied, so the choice lasts until the page is closed.
  }
}
