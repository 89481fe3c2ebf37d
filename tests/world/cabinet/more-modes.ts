import { vi } from 'vitest';

/** Whatever is imported after this sees these modes too, named `new0` and so on, as changes to practice. */
export async function declareModes(changes) {
  vi.resetModules();
  const modes = await import('../../../engine/modes.ts');
  await import('../../support/texts.ts');
  const { CATALOGUES } = await import('../../../world/text/translate.ts');
  changes.forEach((change, index) => {
    const name = `new${index}`;
    modes.MODES[name] = { ...modes.MODES.practice, ...change };
    modes.MODE_NAMES.push(name);
    if (change.rankedBy) modes.RANKED_MODES.push(name);
    CATALOGUES.en[`mode.${name}`] = `New ${index}`;
  });
  return modes;
}
