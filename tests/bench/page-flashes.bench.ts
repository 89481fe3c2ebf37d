// Measures flashes as WCAG 2.3.1 defines them, in the drawn frames of a full hall whose eight games all clear far
// more often than people can.
import { withSite } from './page-site.ts';
import { openTape, takeOverFrames, tapeFullHall } from './page-tape.ts';

const [SKIPPED, MEASURED] = [1, 4];
const FRAME_RATE = 30;

/** Runs in the page. A tape gives nobody a seat, so the page is put at the cabinet of a recorded game. */
function sitDown() {
  const activity = { name: 'playing', context: 'playing', cabinet: () => 3, isSeated: () => true };
  window.minohall.director.add(() => activity);
}

/** Runs in the page. Gives the relative luminance of each pixel of each frame to `window.film`. */
async function shoot({ frames, interval, isLimited }) {
  const { graphics, loop, boards, visuals } = window.minohall;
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
      boards.play(
        cabinet,
        { kind: 'clear', clear, type: 'T', rows: [0, 1, 2, 3], perfect: turn % 8 === 3 },
        true,
      );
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
    height * Math.tan(Math.PI / 36) * minohall.graphics.scene.getProjectionMatrix().m[5],
  );

  function mostFlashesIn(series) {
    const changes = [];
    let [low, high, way] = [series[0], series[0], 0];
    series.forEach((value, frame) => {
      [low, high] = [Math.min(low, value), Math.max(high, value)];
      const turns = way <= 0 && value - low >= 0.1 ? 1 : way >= 0 && high - value >= 0.1 ? -1 : 0;
      if (!turns) return;
      if (Math.min(value, turns > 0 ? low : value) < 0.8) changes.push(frame);
      [low, high, way] = [value, value, turns];
    });
    const inSecondFrom = (first) =>
      changes.filter((frame) => frame >= first && frame < first + frameRate).length;
    return Math.max(0, ...changes.map(inSecondFrom)) / 2;
  }

  const tooOften = film[0].map((_, at) => Number(mostFlashesIn(film.map((frame) => frame[at])) > 3));
  const worst = { share: 0, flashes: 0 };
  for (let top = 0; top + side <= height; top += 2) {
    for (let left = 0; left + side <= width; left += 2) {
      const meanOf = (values) => {
        let sum = 0;
        for (let y = top; y < top + side; y++)
          for (let x = left; x < left + side; x++) sum += values[y * width + x];
        return sum / side ** 2;
      };
      worst.share = Math.max(worst.share, 100 * meanOf(tooOften));
      worst.flashes = Math.max(worst.flashes, mostFlashesIn(film.map(meanOf)));
    }
  }
  return worst;
}

async function measure(browser, { url }) {
  const tape = await tapeFullHall(SKIPPED + MEASURED + 3);
  const figures = [];
  for (const [where, isSeated, isLimited] of [
    ['In the hall', false, true],
    ['At a cabinet', true, true],
    ['At a cabinet, without the limit', true, false],
  ]) {
    const options = { from: SKIPPED, drawn: true, resolution: 1, viewport: { width: 240, height: 150 } };
    const page = await openTape(browser, url, tape, options);
    await takeOverFrames(page);
    await page.read(isSeated ? sitDown : () => window.minohall.body.walker.standAt({ x: 0, z: 2.5, yaw: 0 }));
    // The camera lands before the film starts.
    await page.read(shoot, { frames: 3, interval: 500, isLimited });
    await page.read(shoot, { frames: MEASURED * FRAME_RATE, interval: 1000 / FRAME_RATE, isLimited });
    const { share, flashes } = await page.read(analyse, FRAME_RATE);
    await page.close();
    const most = (atMost) => isLimited && { atMost };
    figures.push(
      { what: `${where}: most flashes a second in a 10° field`, value: flashes, unit: '', ...most(3) },
      { what: `${where}: most of a 10° field that flashes oftener`, value: share, unit: '%', ...most(25) },
    );
  }
  return figures;
}

export default { name: 'Flashes in a busy hall', run: () => withSite({}, measure) };
