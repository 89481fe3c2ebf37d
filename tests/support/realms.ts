const QUIET = { heat: 0, swell: 0, ren: 0, chain: 0, danger: 0, stir: 0 };

/** A game as a realm feels it. A `clear` is a Tetris so many seconds ago. */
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

/** For a page with no game of its own, whose journey is then taken wherever `bindFor` says. */
export function stageJourney(visitor, cabinet) {
  return visitor.read(async (cabinet) => {
    const { travel, seclusion } = window.minohall;
    if (!travel.journey) await travel.fetch();
    Object.defineProperty(seclusion, 'seat', { value: cabinet });
    travel.journey.followGame = () => null;
  }, cabinet);
}

/** Frames drawn in software are slow, so it hands over many frames' share of the realm in each. */
const untilBuilt = (visitor, realm) =>
  visitor.until((wanted) => {
    const { surroundings, passage, stop } = window.minohall.travel.journey ?? {};
    for (let step = 0; stop?.realm === wanted && step < 20; step++)
      surroundings.prepare(performance.now(), passage.shown, wanted, stop.next);
    return surroundings?.has(wanted);
  }, realm);

/** Waits until the realm is built. */
export async function bindFor(visitor, realm) {
  await visitor.read(
    (realm) => void (window.minohall.travel.journey.stop = { realm, next: null, heat: 1 }),
    realm,
  );
  await untilBuilt(visitor, realm);
}

/** Waits until the realm that the game is bound for is built, and skips the time that the way there takes. */
export async function skipTo(visitor, realm) {
  await untilBuilt(visitor, realm);
  await visitor.until((wanted) => {
    const { passage } = window.minohall.travel.journey;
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
