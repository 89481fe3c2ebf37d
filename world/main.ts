import './page/page.css';
import './page/bar.css';
import { ADDRESS, rememberHall } from './page/address.ts';
import { loadingStep, stopWith } from './page/cover.ts';
import { isStopped, translatePage } from './page/elements.ts';
import { SettingsStore } from './storage/store.ts';
import { loadGlyphs, useSubsets, type Subset } from './text/font.ts';
import { fetchTexts, language, onLanguageChange, setLanguage, t } from './text/translate.ts';

/** Written in by the build. */
declare const FONT_SUBSETS: readonly Subset[];

function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

async function fetchHall(): Promise<(settings: SettingsStore) => Promise<void>> {
  const { openHall } = await import(/* webpackChunkName: "hall" */ './app/open-hall.ts');
  return openHall;
}

// Only what the loading screen needs is in this first script; the hall follows behind it.
async function main(): Promise<void> {
  // A stream may be showing this window already.
  if (ADDRESS.gamesAlone) rememberHall(ADDRESS.hall, true);
  // too-old.js has run first, and may have turned this browser away.
  if (isStopped()) return;
  const settings = new SettingsStore(() => localStorage);
  setLanguage(settings.value.language, navigator.languages);
  document.documentElement.lang = language();
  useSubsets(FONT_SUBSETS, language());
  onLanguageChange(() => useSubsets(FONT_SUBSETS, language()));
  if (!hasWebGl()) return stopWith(t('stopped.noWebGl'));
  const [openHall] = await loadingStep('code', () => Promise.all([fetchHall(), fetchTexts(language())]));
  translatePage();
  // These words are in the language's main file, and "Minohall" is in the Latin one.
  await loadingStep('font', () => loadGlyphs(`Minohall ${t('loading.font')}`));
  await openHall(settings);
}

main().catch((error: Error) => {
  console.error(error);
  stopWith(t('stopped.failed', { cause: error.message }));
});
