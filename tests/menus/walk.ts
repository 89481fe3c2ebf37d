import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { CABINET_LAYOUTS, CELL_SIZE, MIRROR } from '../../world/floor-plan/layout.ts';
import { STAGE_WELLS } from '../../world/floor-plan/stage.ts';
import { pointOn } from '../../world/geometry/frame.ts';
import { CATALOGUES, LANGUAGES } from '../../world/text/translate.ts';
import { crawl } from './crawl.ts';
import { faultsOnPage, faultsOnPanel, wellInWindow } from './faults-on-page.ts';
import { fillHall, QUESTIONS, SITUATIONS } from './situations.ts';

/** Little is cut in the roomy ones, so each of those is walked in one language. */
export const WINDOWS = [
  { width: 320, height: 568, device: 'touch' },
  { width: 640, height: 360, device: 'touch' },
  { width: 960, height: 1000, device: 'pad', only: 'en' },
  { width: 1920, height: 1080, device: 'keyboard', only: 'ja' },
];

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const SPAWN_ROWS = 2;
/** At the mirror, it is the reflection that nothing may cover. */
const REFLECTION_CORNERS = [-1, 1].map((side) => ({
  ...pointOn(MIRROR, side * 0.45, 0, -0.56),
  y: 1 + side,
}));
const STAGE_CORNERS = STAGE_WELLS.map((well, side) =>
  pointOn(well, (side - 0.5) * well.width, (side - 0.5) * well.height),
);
const WELL_CORNERS = CABINET_LAYOUTS.map(({ well }) => [
  pointOn(well, -well.width / 2, -well.height / 2),
  pointOn(well, well.width / 2, well.height / 2 + SPAWN_ROWS * CELL_SIZE),
]);

/** Runs in the page, as `inspect`. */
async function inspect(path) {
  const { walk, minohall, axe } = window;
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  // A link may lead to the mirror and back, or to a menu in front, and the camera follows as it does a new size.
  const isBeside = Boolean(minohall.menus.driver.menu?.place);
  const hasRoomChanged = walk.isBeside !== (walk.isBeside = isBeside) && isBeside;
  const hasMoved = walk.detour !== (walk.detour = minohall.director.detour) || hasRoomChanged;
  for (const due = minohall.loop.frames + 2; (hasMoved || walk.detour) && minohall.loop.frames < due;)
    await new Promise((resolve) => setTimeout(resolve, 5));
  const faults = minohall.vr.isOn ? await window.faultsOnPanel() : window.faultsOnPage();
  if (walk.usesAxe) {
    const { violations } = await axe.run('#bar, #menu, #invitation, #prompt, .touch', {
      resultTypes: ['violations'],
    });
    for (const { id, impact, nodes } of violations)
      if (impact === 'serious' || impact === 'critical')
        faults.push(`axe: ${id} at ${nodes[0].html.slice(0, 120)}`);
  }
  const place = [walk.name, ...path].join(' ');
  walk.faults.push(...faults.map((fault) => `${place}: ${fault}`));
  walk.words.push(
    JSON.stringify(minohall.menus.driver.menu) + document.querySelector('#prompt label').textContent,
  );
  await window.onMenu?.(place);
}

/** Runs in the page. A game is shown with the longest notice that can come up in one. */
async function enter({ name, language, device, usesAxe, notice }) {
  const { settings, controls, messages, menus, director, loop } = window.minohall;
  Object.assign(window.walk, { name, usesAxe });
  settings.update({ language, reducedMotion: true });
  while (document.documentElement.lang !== language) await new Promise((resolve) => setTimeout(resolve, 5));
  if (device) controls.router.use(device);
  for (const { topic } of messages.notices.entries) messages.notices.remove(topic);
  if (notice && !menus.hasControls && director.cabinet !== null) messages.notify(notice, 'walk', Infinity);
  menus.driver.refresh();
  // The window's new size is heard of after one frame, and the camera follows in the next.
  for (const due = loop.frames + 2; loop.frames < due;)
    await new Promise((resolve) => setTimeout(resolve, 5));
}

/**
 * Walks every menu in both languages, in each of `windows` or else in the visitor's headset. It gives what is
 * wrong, the longest way to a menu, and all the words that it saw.
 */
export async function walkMenus(
  visitor,
  server,
  { windows = [{}], languages = LANGUAGES, isWanted = () => true } = {},
) {
  const { page } = visitor;
  const people = await fillHall(server);
  await page.evaluate(AXE);
  await page.evaluate(`Object.assign(window, {
    walk: { faults: [], words: [] }, wellCorners: ${JSON.stringify({ ...WELL_CORNERS, mirror: REFLECTION_CORNERS, stage: STAGE_CORNERS })},
    inspect: ${inspect}, faultsOnPage: ${faultsOnPage}, faultsOnPanel: ${faultsOnPanel}, wellInWindow: ${wellInWindow},
  }), 0`);
  let deepest = [];
  const stops = [
    ...languages.flatMap((language) => Object.entries(QUESTIONS).map((stop) => [...stop, [language]])),
    ...Object.entries(SITUATIONS).map((stop) => [...stop, languages]),
  ];
  for (const [situation, reach, spoken] of stops) {
    await visitor.read((language) => window.minohall.settings.update({ language }), spoken[0]);
    await visitor.until((language) => document.documentElement.lang === language, spoken[0]);
    await reach(visitor, people);
    for (const [index, { width, height, device, only }] of isWanted(situation) ? windows.entries() : []) {
      if (width) await page.setViewportSize({ width, height });
      for (const language of spoken.filter((each) => each === (only ?? each))) {
        const variant = `${language} ${width ? `${width}x${height}` : 'headset'}`;
        // Its findings follow the elements and not their sizes, so each language has it in one window.
        const usesAxe = Boolean(width) && index === (language === 'en' ? 2 : 0);
        const notice = CATALOGUES[language]['link.lost'];
        await visitor.read(enter, { name: `${variant} ${situation}`, language, device, usesAxe, notice });
        const path = await visitor.read(crawl, variant);
        if (path.length > deepest.length) deepest = path;
      }
    }
    if (windows[0].width) await visitor.read(() => window.minohall.controls.router.use('keyboard'));
  }
  await Promise.all(people.map((person) => person.leave()));
  return { ...(await visitor.read(() => window.walk)), deepest };
}
