import { readFileSync } from 'node:fs';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { afterEach, beforeEach, vi } from 'vitest';
import { FrameLoop } from '../../../world/app/frame-loop.ts';
import { Toolkits } from '../../../world/app/toolkits.ts';
import { wire } from '../../../world/app/wiring.ts';
import { FlashLimit } from '../../../world/render/flash-limit.ts';
import { PANELS } from '../../../world/floor-plan/layout.ts';
import { MIRROR_SIGN } from '../../../world/floor-plan/mirror.ts';
import { StageLights } from '../../../world/hall/stage-lights.ts';
import { remember, rememberHall } from '../../../world/page/address.ts';
import { liftCover } from '../../../world/page/cover.ts';
import { Signage } from '../../../world/render/signage.ts';
import { SettingsStore } from '../../../world/storage/store.ts';
import { conceal } from '../../../world/text/concealed.ts';
import { measure } from '../../../world/text/measure.ts';
import { setLanguage } from '../../../world/text/translate.ts';
import { rowsOf } from '../../../world/ui/menu.ts';
import { layOut } from '../../../world/ui/panel/layout.ts';
import { Pointing } from '../../../world/ui/panel/pointing.ts';
import { boxPainter, headlessScene } from '../render/headless.ts';
import { FakeLink } from './fake-link.ts';
import { FakeWorld, useFakeClock } from './fake-world.ts';

Logger.LogLevels = Logger.ErrorLogLevel;

const BODY = /<body[^]*<\/body>/.exec(readFileSync('world/index.html', 'utf8'))[0].replace(/<%.*%>/g, '');

/** Any method may be called on it, and is a spy. */
const standIn = (own = {}) => new Proxy(own, { get: (spies, name) => (spies[name] ??= vi.fn()) });

/** Never in view, so that no ray meets it. */
const figureOf = (look) => standIn({ look, alpha: 0, speech: standIn(), emoting: standIn() });

/** Keeps the words of its last drawing. */
function signIn(frame) {
  let words = [];
  const sign = {
    frame,
    text: (_, text) => words.push(text),
    finish: () => ([sign.words, words] = [words, []]),
  };
  return standIn(sign);
}

/** The whole page as `app/` wires it, on its own HTML. Only what is drawn or heard is a stand-in. */
class WiredPage extends FakeLink {
  scene = headlessScene().scene;
  drawn = {
    ...{
      cabinets: standIn({
        stage: standIn({ dangerOn: vi.fn(() => 0) }),
        spring: standIn(),
        effects: standIn(),
        effectsAt() {
          return this.effects;
        },
      }),
      interior: standIn({ stageLights: new StageLights() }),
      cheers: standIn(),
      crowd: standIn({
        add: vi.fn((look) => standIn({ figure: figureOf(look) })),
        closet: standIn(),
        reflections: { own: figureOf({}) },
      }),
    },
    flashes: new FlashLimit(),
    signage: new Signage(this.scene, boxPainter),
    signs: {
      wardrobe: signIn(MIRROR_SIGN),
      scores: signIn(PANELS.scores),
      ratings: signIn(PANELS.ratings),
      bracket: signIn(PANELS.bracket),
      scoring: signIn(PANELS.scoring),
      controls: signIn(PANELS.controls),
    },
  };

  constructor(world, { stored = {}, ...identity }) {
    super(world, identity);
    document.documentElement.innerHTML = `<head><meta name="minohall-build" content="test"></head>${BODY}`;
    document.body.dataset.state = 'loading';
    const settings = new SettingsStore(() => localStorage);
    const canvas = document.querySelector('#view');
    const toolkits = new Toolkits(settings, standIn({ scene: this.scene, canvas }));
    toolkits.connection.open = async (_, listener) => this.open(listener);
    toolkits.sound.audio = standIn();
    Object.assign(this, toolkits, wire(toolkits, this.drawn));
    settings.update({ name: 'Ada', ...stored });
    this.frame = new FrameLoop(toolkits, standIn()).run;
    this.connection.join('any');
    liftCover();
  }

  get activity() {
    return this.director.activity.name;
  }

  get notices() {
    return this.messages.notices.shown.map(({ text }) => text).join(' | ');
  }

  /** The menu that is up, as of now. */
  get menu() {
    this.menus.driver.refresh();
    return this.menus.driver.menu;
  }

  get items() {
    const { menu } = this;
    return menu ? [...rowsOf({ ...menu, header: [] }).flat(), ...(menu.header ?? [])] : [];
  }

  get text() {
    const words = this.items.map(
      ({ text, lead, label, value, line, remark }) =>
        text ?? [lead, label, value, line, remark].filter(Boolean).join(' '),
    );
    return [this.menu?.title, ...words].filter(Boolean).join(' | ');
  }

  /** Clicks each of these in turn. A dial's are `id.less` and `id.more`. */
  press(...names) {
    for (const name of names) {
      this.menus.driver.refresh();
      const wasThere = this.vr.isOn ? this.pressOnPanel(name) : this.pressOnPage(name);
      if (!wasThere) throw new Error(`There is no ${name} to press in: ${this.text}`);
    }
  }

  pressOnPage(name) {
    const button = document.querySelector(`#menu [data-name="${name}"]:not(:disabled)`);
    button?.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    return button;
  }

  pressOnPanel(name) {
    const { driver } = this.menus;
    const type = (field) => driver.events.emit('type', field);
    const follow = name.replace(/\.(less|more|track)$/, '');
    const layout = driver.menu && layOut(driver.menu, { measure, type, follow });
    const spot = layout?.hotspots.find((hotspot) => hotspot.name === name);
    if (!spot) return false;
    const pointing = new Pointing(driver, () => layout);
    const at = { x: spot.x + spot.width / 2, y: spot.y + spot.height / 2 };
    for (const pressed of [true, false]) pointing.point('ray', at, pressed);
    return true;
  }

  /** Types into a menu's field and presses Enter. Resolves with what it objects to. */
  async fill(name, text) {
    const input = document.querySelector(`#menu input[data-name="${name}"]`);
    input.value = text;
    input.dispatchEvent(new Event('input', { bubbles: true }));
    input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', code: 'Enter', bubbles: true }));
    await vi.advanceTimersByTimeAsync(0);
    return document.querySelector('#menu .fault')?.textContent ?? '';
  }

  strike(...codes) {
    for (const code of codes) for (const type of ['keydown', 'keyup']) this.keyEvent(type, code);
  }

  keyEvent(type, code) {
    const event = new KeyboardEvent(type, { code, key: code, bubbles: true, cancelable: true });
    document.body.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: this.now }));
  }

  click(selector) {
    document.querySelector(selector).click();
  }

  pick(kind, cabinet = -1) {
    this.body.events.emit('pick', { kind, cabinet, distance: 1 });
  }

  /** Types into the page's text field, and resolves with what it objects to. */
  async answer(text) {
    document.querySelector('#prompt-text').value = text;
    await document.querySelector('#prompt form').onsubmit(new Event('submit'));
    return document.querySelector('#prompt-fault').textContent;
  }

  setHidden(hidden) {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
    document.dispatchEvent(new Event('visibilitychange'));
  }

  /** As far as features can tell: there is no session. */
  wearHeadset(scheme) {
    vi.spyOn(this.vr, 'phase', 'get').mockReturnValue('on');
    vi.spyOn(this.vr, 'scheme', 'get').mockReturnValue(scheme);
    this.vr.events.emit('change');
  }
}

/**
 * For a file whose environment is happy-dom: gives each test a world for one wired page. Other people join its
 * hall through `world.fake`. `world.api` holds the server's answers by path.
 */
export function useWiredWorld() {
  let world;
  let listeners;
  useFakeClock();
  beforeEach(() => {
    world = Object.assign(new FakeWorld(WiredPage), { api: {} });
    listeners = [window, document].map((target) => [target, vi.spyOn(target, 'addEventListener')]);
    const context = standIn({ measureText: (text) => ({ width: text.length * 50 }) });
    vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(context);
    vi.stubGlobal('OffscreenCanvas', undefined);
    vi.stubGlobal('isSecureContext', true);
    vi.stubGlobal(
      'Worker',
      class {
        postMessage() {}
      },
    );
    vi.stubGlobal('fetch', async (path) => ({
      ok: path in world.api,
      json: async () => world.api[path] ?? { error: 'notFound' },
    }));
    document.fonts = { check: () => true };
  });
  afterEach(() => {
    for (const [target, { mock }] of listeners)
      for (const call of mock.calls) target.removeEventListener(...call);
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    localStorage.clear();
    sessionStorage.clear();
    setLanguage('en');
    conceal(null);
    rememberHall(null, false);
    for (const name of ['player', 'replay', 'tournament']) remember(name, null);
  });
  return new Proxy(
    {},
    { get: (_, name) => (typeof world[name] === 'function' ? world[name].bind(world) : world[name]) },
  );
}
