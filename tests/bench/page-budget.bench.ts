import {
  BUDGET,
  countCrowd,
  countFrame,
  countFullHall,
  countJourney,
  countPassthrough,
  enterVrWithHands,
  stageWorstView,
  textureBytes,
} from './page-counts.ts';
import { installMeter } from './page-meter.ts';
import { withSite } from './page-site.ts';
import { openTape, tapeFullHall } from './page-tape.ts';

const framesFigures = (view, { drawCalls, triangles }, calls = BUDGET.drawCalls) => [
  { what: `Draw calls an eye, ${view}`, value: drawCalls, unit: 'calls', atMost: calls },
  { what: `Triangles an eye, ${view}`, value: triangles, unit: 'triangles', atMost: BUDGET.triangles },
];

/** Runs in the page. Keeps how long each frame spent on handing a place to the GPU, where it did any of that. */
async function timeUploads() {
  const { travel } = window.minohall;
  await travel.fetch();
  const { surroundings } = travel.journey;
  const prepare = surroundings.prepare.bind(surroundings);
  window.uploads = [];
  surroundings.prepare = (...given) => {
    const [began, isUploading] = [window.deck.realNow(), surroundings.kept.some(({ view }) => !view.isReady)];
    prepare(...given);
    if (isUploading) window.uploads.push(window.deck.realNow() - began);
  };
}

async function measure(browser, { url }) {
  const options = { from: 8, scripts: [installMeter], headset: true };
  const visitor = await openTape(browser, url, await tapeFullHall(10), options);
  const figures = framesFigures('full hall', await countFullHall(visitor, 12), BUDGET.usualDrawCalls);
  await stageWorstView(visitor);
  figures.push(...framesFigures('worst view, flat', await countFrame(visitor)));
  await enterVrWithHands(visitor);
  figures.push(...framesFigures('worst view, emulated headset', await countFrame(visitor)));
  const { unspent } = await countCrowd(visitor);
  await visitor.read(timeUploads);
  const journey = await countJourney(visitor);
  for (const [view, counts] of Object.entries(journey))
    figures.push(...framesFigures(`worst view, ${view}, emulated headset`, counts));
  figures.push({
    what: "Triangles an eye, the veil's view with all of the crowd's share spent",
    value: journey.veil.triangles + unspent,
    unit: 'triangles',
    atMost: BUDGET.triangles,
  });
  const uploads = (await visitor.read(() => window.uploads)).sort((a, b) => a - b);
  for (const [which, value] of Object.entries({
    median: uploads[uploads.length >> 1],
    longest: uploads.at(-1),
  }))
    figures.push({ what: `A frame's share of uploading a place, ${which}`, value, unit: 'ms' });
  const textures = (await textureBytes(visitor)) / 1e6;
  figures.push({
    what: 'Texture memory, emulated headset',
    value: textures,
    unit: 'MB',
    atMost: BUDGET.textureBytes / 1e6,
  });
  figures.push(
    ...framesFigures('worst view, passthrough, emulated headset', await countPassthrough(visitor)),
  );
  await visitor.close();
  if (visitor.errors.length > 0) throw new Error(visitor.errors[0]);
  return figures;
}

export default {
  name: 'Page: draw calls, triangles and textures',
  run: () => withSite({ bots: 3 }, measure),
};
