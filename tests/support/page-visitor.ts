import { installHeadset } from './headset.ts';

const PATIENCE = 90_000;
const MOST_PAGES = 5;

const skipDrawing = `for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
  WebGL2RenderingContext.prototype[name] = () => {};
}`;

/** Most of what is left of a flat frame is its WebGL calls. One in ten is enough to show an error in it. */
const renderSeldom = `Object.defineProperty(window, 'minohall', {
  configurable: true,
  set(probe) {
    Object.defineProperty(window, 'minohall', { value: probe });
    const { graphics, loop, vr } = probe;
    const draw = graphics.draw.bind(graphics);
    graphics.draw = () => (vr.isOn || loop.frames % 10 === 0 ? draw() : graphics.scene.updateTransformMatrix());
  },
})`;

/** Even a blank canvas costs a core, to lay over the whole window in software at every frame. */
const hideCanvas = `addEventListener('DOMContentLoaded', () => (document.querySelector('#view').style.opacity = 0))`;

/** Synthesising the sounds and a tune takes two seconds of a core at each load. */
const skipSynthesis = `window.Worker = new Proxy(Worker, {
  construct: (Real, [url, options]) => (options?.name === 'coach' ? new Real(url, options) : { postMessage() {} }),
})`;

/** One person in a browser. It looks through `?probe`, but acts only as people do: by keys, clicks and rays. */
export class PageVisitor {
  /** Console errors and uncaught exceptions. */
  errors = [];
  requests = [];
  headset = null;

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('request', (request) => this.requests.push(request.url()));
    page.on('websocket', (socket) => this.requests.push(socket.url()));
  }

  /**
   * `query` is added to the address. `resolution` is low unless given, because frames are drawn in software.
   * `bare` skips WebGL's draw calls, which are most of a frame's cost, for tests that read no pixels.
   * Such a page is also silent, unless it has `sound`.
   * `prepare` gets the page before it loads; the other options are Playwright's for a context.
   */
  static async open(
    browser,
    url,
    { query = '', resolution = 0.25, headset = false, bare = false, sound = false, prepare, ...options } = {},
  ) {
    const context = await browser.newContext({
      viewport: { width: 800, height: 520 },
      ignoreHTTPSErrors: true,
      ...options,
    });
    const visitor = new PageVisitor(await context.newPage());
    if (headset) visitor.headset = await installHeadset(visitor.page, headset === true ? {} : headset);
    if (bare) await visitor.page.addInitScript(`${skipDrawing};${renderSeldom}`);
    if (bare || headset.drawing === false) {
      await visitor.page.addInitScript(hideCanvas);
      if (!sound) await visitor.page.addInitScript(skipSynthesis);
    }
    await prepare?.(visitor.page);
    await visitor.page.goto(`${url}/?probe&resolution=${resolution}${query && `&${query}`}`);
    await visitor.arrived();

    return visitor;
  }

  arrived() {
    return this.until(() => window.minohall?.loop.frames > 0);
  }

  close() {
    return this.page.context().close();
  }

  /** Both take a function that runs in the page, where `minohall` is the probe. */
  read(look, argument) {
    return this.page.evaluate(look, argument);
  }

  async until(holds, argument) {
    await this.page.waitForFunction(holds, argument, { polling: 25 });
  }

  /** An activity can be read before the director has acted on it, while its menu and its keys are still the last one's. */
  doing(activity) {
    return this.until((wanted) => {
      const { activity, entered } = window.minohall.director;
      return activity.name === wanted && entered === activity;
    }, activity);
  }

  async frames(count = 1) {
    const now = await this.read(() => window.minohall.loop.frames);
    await this.until((wanted) => window.minohall.loop.frames >= wanted, now + count);
  }

  /** Until the camera has landed and the picture shows it. */
  async settle() {
    await this.frames();
    await this.until(() => !window.minohall.body.flying);
    await this.frames();
  }

  /** Where a button of a headset's menu is in the hall, once it is there. It turns the pages to find it. */
  async spotOf(name) {
    await this.until((wanted) => [wanted, 'page.more'].some(window.minohall.menuSpot), name);
    for (
      let page = 0;
      page < MOST_PAGES &&
      (await this.read(
        (wanted) => !window.minohall.menuSpot(wanted) && window.minohall.menuSpot('page.more'),
        name,
      ));
      page++
    )
      await this.choose('page.more');
    await this.until((wanted) => window.minohall.menuSpot(wanted), name);
    await this.settle();
    return this.read((wanted) => window.minohall.menuSpot(wanted), name);
  }

  /** Presses a menu's button: with the mouse or a finger, or in VR with the right hand's ray or a pinch. */
  async choose(name) {
    if (await this.read(() => window.minohall.vr.isOn)) return this.select(await this.spotOf(name));
    const isTouch = await this.read(() => matchMedia('(pointer: coarse)').matches);
    await this.page[isTouch ? 'tap' : 'click'](`#menu [data-name="${name}"]`);
  }

  /** Clicks, taps, shoots or pinches at a point of the hall. */
  async select(point) {
    const { headset, page } = this;
    const scheme = await this.read(() => window.minohall.vr.scheme);
    if (!scheme) {
      const { x, y } = await this.pixelOf(point);
      const touch = await this.read(() => matchMedia('(pointer: coarse)').matches);
      return touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y);
    }
    if (scheme === 'gaze') return headset.gazeTap(point);
    await headset.aim('right', point);
    return scheme === 'hands' ? headset.gesture('right') : headset.click('right', 'trigger');
  }

  pixelOf(point) {
    return this.read(({ x, y, z }) => {
      const { m } = window.minohall.graphics.scene.getTransformMatrix();
      const row = (i) => x * m[i] + y * m[4 + i] + z * m[8 + i] + m[12 + i];
      return { x: ((1 + row(0) / row(3)) / 2) * innerWidth, y: ((1 - row(1) / row(3)) / 2) * innerHeight };
    }, point);
  }

  menuText() {
    return this.read(() => {
      const boxes = window.minohall.vr.worn?.panel.layout?.boxes;
      const words = boxes?.map((box) => box.text) ?? document.querySelector('#menu').innerText.split('\n');
      return words.filter(Boolean).join(' | ');
    });
  }

  /** Answers the page's text field. */
  async answer(text) {
    await this.page.fill('#prompt-text', text);
    await this.page.keyboard.press('Enter');
  }

  async enterVr() {
    await this.page.click('#enter-vr');
    await this.until(() => window.minohall.vr.isOn && window.minohall.vr.scheme);
  }

  /** Play now; resolves with the cabinet. */
  async sit() {
    await this.page.click('#play-now');
    await this.doing('choosing');
    return this.read(() => window.minohall.seat.cabinet);
  }

  /** What this page shows of a cabinet, as plain data. */
  display(cabinet) {
    return this.read((index) => {
      const display = window.minohall.boards.shownAt(index);
      return (
        display && {
          ...display,
          clock: display.clock(),
          snapshot: { ...display.snapshot, rows: [...display.snapshot.rows] },
        }
      );
    }, cabinet);
  }
}
