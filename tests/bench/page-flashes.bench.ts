// Measures flashes as WCAG 2.3.1 defines them, in the drawn frames of a full hall whose eight games all clear far
// more often than people can.
import { REALMS } from '../../world/storage/settings.ts';
import { bindFor, skipTo, stageJourney } from '../support/realms.ts';
import { withSite } from './page-site.ts';
import { openTape, takeOverFrames, tapeFullHall } from './page-tape.ts';

const [SKIPPED, MEASURED] = [1, 3];
const FRAME_RATE = 30;

/** Runs in the page. A tape gives nobody a seat, so the page is put at the cabinet of a recorded game. */
function sitDown() {
  const activity = { name: 'playing', context: 'playing', cabinet: () => 3, isSeated: () => true };
  window.minohall.director.add(() => activity);
}

/** Runs in the page. A crowd covers most of the effects. */
const hidePeople = () => window.minohall.visuals.crowd.setVisible(false);

/** Runs in the page. Gives the relative luminance of each pixel of each frame to `window.film`. */
async function shoot({ frames, interval, isLimited }) {
  const { graphics, loop, boards, visuals, travel } = window.minohall;
  const { engine, canvas } = graphics;
  const gl = canvas.getContext('webgl2');
  const bytes = new Uint8Array(4 * canvas.width * canvas.height);
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  if (!isLimited) visuals.flashes.allows = () => true;
  window.film = [];
  for (let frame = 0; frame < frames; frame++) {
    window.deck.advance(interval);
    // Each cabinet has a Tetris, a spin or a perfect clear five times a second, and attacks once.
    for (let cabinet = frame % 6; cabinet < 8; cabinet += 6) {
      const turn = Math.floor(frame / 6) + cabinet;
      const clear = {
        lines: turn % 4 === 1 ? 3 : 4,
        spin: turn % 4 === 1 ? 'full' : 'none',
        backToBack: false,
        ren: 0,
        points: 1,
      };
      const event = { kind: 'clear', clear, type: 'T', rows: [0, 1, 2, 3], perfect: turn % 8 === 3 };
      boards.play(cabinet, event, true);
      if (cabinet === 3 && travel.journey) {
        const { journey } = travel;
        for (const heard of [{ kind: 'move' }, { kind: 'lock', dropped: 20 }, event])
          journey.mood.hear(heard, performance.now(), visuals.flashes);
        // Danger, Ren and back-to-back come and go with every clear.
        const figures = { pendingGarbage: 20 * (turn % 2), ren: 6 * (turn % 2), backToBacks: turn % 2 };
        const { snapshot } = boards.shownAt(3);
        journey.followGame = () => ({
          phase: 'playing',
          choice: { mode: 'marathon' },
          snapshot: { ...snapshot, ...figures },
        });
      }
      if (turn % 5 === 0) visuals.cabinets.attack(cabinet, (cabinet + 1) % 8, 4, performance.now());
    }
    engine.beginFrame();
    loop.run();
    engine.endFrame();
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    const luminanceAt = (_, at) =>
      0.2126 * linear(bytes[4 * at]) +
      0.7152 * linear(bytes[4 * at + 1]) +
      0.0722 * linear(bytes[4 * at + 2]);
    window.film.push(Float32Array.from({ length: bytes.length / 4 }, luminanceAt));
    await null;
  }
}

/** Runs in the page. A flash is two opposing changes of a tenth or more, with the darker side under 0.8. */
function analyse(frameRate) {
  const { film, minohall } = window;
  const { width, height } = minohall.graphics.canvas;
  const side = Math.round(
    height * Math.tan(Math.PI / 36) * minohall.graphics.scene.activeCamera.getProjectionMatrix().m[5],
  );

  /** For each frame: 1 if a rise ends there, -1 if a fall does, and otherwise 0. */
  function changesIn(series) {
    let [low, high, way] = [series[0], series[0], 0];
    return series.map((value) => {
      [low, high] = [Math.min(low, value), Math.max(high, value)];
      const turn = way <= 0 && value - low >= 0.1 ? 1 : way >= 0 && high - value >= 0.1 ? -1 : 0;
      const darker = turn > 0 ? low : value;
      if (turn) [low, high, way] = [value, value, turn];
      return darker < 0.8 ? turn : 0;
    });
  }
  function mostFlashesIn(changes) {
    let count = 0;
    const counts = changes.map(
      (turn, frame) => (count += Math.abs(turn) - Math.abs(changes[frame - frameRate] ?? 0)),
    );
    return Math.max(...counts) / 2;
  }

  const byPixel = Array.from(film[0], (_, at) => changesIn(film.map((frame) => frame[at])));
  const isRestless = byPixel.map((changes) => mostFlashesIn(changes) > 3);
  const worst = { mean: 0, together: 0, restless: 0 };
  for (let top = 0; top + side <= height; top += 4) {
    for (let left = 0; left + side <= width; left += 4) {
      const field = Array.from(
        { length: side ** 2 },
        (_, at) => (top + Math.floor(at / side)) * width + left + (at % side),
      );
      const meanOf = (valueAt) => field.reduce((sum, at) => sum + valueAt(at), 0) / field.length;
      let way = 0;
      const together = film.map((_, frame) => {
        const turn = [1, -1].find(
          (turn) => turn !== way && meanOf((at) => byPixel[at][frame] === turn) >= 0.25,
        );
        return turn ? (way = turn) : 0;
      });
      worst.together = Math.max(worst.together, mostFlashesIn(together));
      worst.mean = Math.max(
        worst.mean,
        mostFlashesIn(changesIn(film.map((frame) => meanOf((at) => frame[at])))),
      );
      worst.restless = Math.max(worst.restless, 100 * meanOf((at) => isRestless[at]));
    }
  }
  return worst;
}

async function measure(browser, { url }) {
  const tape = await tapeFullHall(SKIPPED + MEASURED + 3);
  const figures = [];
  for (const [where, takePlace, isLimited, realm] of [
    ['At a cabinet', sitDown, true],
    ...REALMS.map((realm) => [`In a place, ${realm}`, sitDown, true, realm]),
    ['In the hall, with the people hidden', hidePeople, true],
    ['In the hall, amid the walkers', () => {}, true],
    ['At a cabinet, without the limit', sitDown, false],
  ]) {
    const options = { from: SKIPPED, drawn: true, resolution: 1, viewport: { width: 240, height: 150 } };
    const page = await openTape(browser, url, tape, options);
    if (realm) {
      await stageJourney(page, 3);
      await bindFor(page, realm);
      await skipTo(page, realm);
      await page.read(() => void (window.minohall.travel.journey.mood.heat = 1));
    }
    await takeOverFrames(page);
    await page.read(() => window.minohall.body.walker.standAt({ x: 0, z: 2.5, yaw: 0 }));
    await page.read(takePlace);
    // The camera lands before the film starts.
    await page.read(shoot, { frames: 3, interval: 500, isLimited });
    await page.read(shoot, { frames: MEASURED * FRAME_RATE, interval: 1000 / FRAME_RATE, isLimited });
    const { mean, together, restless } = await page.read(analyse, FRAME_RATE);
    await page.close();
    const target = isLimited && { atMost: 3 };
    figures.push(
      {
        what: `${where}: flashes a second of a quarter of a 10° field at once`,
        value: together,
        unit: '',
        ...target,
      },
      { what: `${where}: flashes a second of its mean`, value: mean, unit: '', ...target },
      {
        what: `${where}: its pixels that pass three a second, each by itself`,
        value: restless,
        unit: '%',
      },
    );
  }
  return figures;
}

export default { name: 'Flashes in a busy hall', run: () => withSite({}, measure) };
