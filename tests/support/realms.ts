const QUIET = { heat: 0, swell: 0, ren: 0, chain: 0, danger: 0, stir: 0 };

/** Moments of a game, as a realm feels them. A `clear` is a Tetris so many seconds ago. */
const MOODS = {
  calm: QUIET,
  height: { ...QUIET, heat: 1, swell: 0.6, ren: 0.7, chain: 1, clear: 0.8 },
  danger: { ...QUIET, heat: 0.6, danger: 1 },
};

/** For somebody in a relaxed game, in which a piece has landed. */
export async function travelTo(visitor, realm) {
  await visitor.read((relaxedRealm) => window.minohall.settings.update({ relaxedRealm }), realm);
  await skipTo(visitor, realm);
}

/** Waits until the realm that the game is bound for is built, and skips the time that the way there takes. */
export async function skipTo(visitor, realm) {
  await visitor.until((wanted) => {
    const { journey } = window.minohall.travel;
    if (!journey?.surroundings.has(wanted)) return false;
    const { passage } = journey;
    for (let step = 0; step < 4; step++) passage.advance(wanted, 10);
    return (
      window.minohall.seclusion.retreat === 'journey' &&
      window.minohall.graphics.scene.getMeshByName(`${wanted} solid`).isEnabled()
    );
  }, realm);
}

/** Holds the realm in one of the `MOODS`, whatever the game does. */
export function holdMood(visitor, name) {
  return visitor.read(({ clear, ...figures }) => {
    const { mood } = window.minohall.travel.journey;
    Object.assign(mood, figures, { update() {}, hear() {} });
    for (const burst of [mood.clearWave, mood.bursts[0]])
      Object.assign(burst, { age: clear ?? 60, strength: 1 });
  }, MOODS[name]);
}
