/** Runs in the page. What is cut, overlapped, too small or over a well, in words. */
export function faultsOnPage() {
  const [SMALLEST_TEXT, SMALLEST_TARGET, SLACK] = [14, 44, 1.5];
  const faults = [];
  const { body } = document;
  const all = (selector, parent = body) => [...parent.querySelectorAll(selector)];
  const shown = (selector, parent) =>
    all(selector, parent).filter((part) => part.checkVisibility({ opacityProperty: !part.matches('input') }));
  const rectOf = (part) => part.getBoundingClientRect();
  const nameOf = (part) =>
    `"${(part.dataset.name ?? part.dataset.action ?? part.textContent).slice(0, 30) || part.className}"`;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const across = (inner, outer) => inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
  const within = (inner, outer) =>
    across(inner, outer) && inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  const window = new DOMRect(0, 0, innerWidth, innerHeight);
  const prompt = document.querySelector('#prompt[open]');
  const parts = prompt
    ? [prompt]
    : shown(
        '.sheet, #bar button, #notices p, #chat, #emotes button, #invitation :is(button, p), .touch-button, .touch-stick',
      ).filter((part) => rectOf(part).height > 0);

  const noneMeet = (things) =>
    things.forEach(([part, rect], index) => {
      for (const [other, otherRect] of things.slice(0, index))
        if (other !== part && !other.contains(part) && !part.contains(other) && meet(rect, otherRect))
          faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    });

  /** Each line of text, less the room that the font leaves over and under its letters. */
  function linesIn(parent) {
    const walker = document.createTreeWalker(parent, NodeFilter.SHOW_TEXT);
    const lines = [];
    while (walker.nextNode()) {
      const { parentElement: part, data } = walker.currentNode;
      if (!data.trim() || !part.checkVisibility({ opacityProperty: true })) continue;
      const size = parseFloat(getComputedStyle(part).fontSize);
      if (size < SMALLEST_TEXT) faults.push(`${nameOf(part)} is ${size} px`);
      const range = document.createRange();
      range.selectNodeContents(walker.currentNode);
      const isOneWord = /^[a-z]+$/i.test(data) && part.closest('.tile');
      if (isOneWord && range.getClientRects().length > 1) faults.push(`${nameOf(part)} is broken`);
      const log = part.closest('.log');
      for (const { x, y, width, height } of range.getClientRects()) {
        const line = new DOMRect(x, y + (height - size) / 2, width, size);
        const isScrolledAway = log && (line.top < rectOf(log).top || line.bottom > rectOf(log).bottom);
        if (!isScrolledAway) lines.push([part, line]);
      }
    }
    return lines;
  }

  const microphone = document.querySelector('#microphone-button');
  if (!prompt && !parts.includes(microphone)) faults.push('the microphone is out of sight');
  // It may stand on a banner, clear of all that is in it.
  const pieces = (part) =>
    part.matches('[data-menu=banner] .sheet')
      ? [...linesIn(part), ...shown('button, .steps', part).map((piece) => [piece, rectOf(piece)])]
      : [[part, rectOf(part)]];
  noneMeet(parts.filter((part) => part !== microphone).map((part) => [part, rectOf(part)]));
  for (const piece of prompt ? [] : parts.flatMap(pieces))
    noneMeet([piece, [microphone, rectOf(microphone)]]);
  for (const log of prompt ? [] : shown('.log'))
    if (log.clientHeight < 2 * SMALLEST_TARGET) faults.push('the log has no room');
  const newest = document.querySelector('[data-state=walking] #chat p:last-child');
  if (newest && !within(rectOf(newest), rectOf(newest.parentElement))) faults.push('the newest line is cut');
  for (const part of parts) {
    if (!within(rectOf(part), window)) faults.push(`${nameOf(part)} leaves the window`);
    // Chat has a set room, and its oldest lines go off the top.
    for (const region of part.matches('.sheet, #chat') ? all(':scope > div', part) : [part]) {
      const lines = linesIn(region);
      const targets = region.matches('button, .touch-button') ? [region] : shown('button, input', region);
      const scrolls = region.scrollHeight > region.clientHeight + SLACK;
      const mayScroll = region.matches('.rows, .foot') && body.dataset.menu !== 'banner';
      if (!within(rectOf(region), rectOf(part))) faults.push(`${region.className} leaves the sheet`);
      if (scrolls && mayScroll && region.clientHeight < 2 * SMALLEST_TARGET)
        faults.push(`${region.className} has no room to scroll in`);
      noneMeet(lines);
      noneMeet(targets.map((target) => [target, rectOf(target)]));
      for (const [holder, rect] of [...lines, ...targets.map((target) => [target, rectOf(target)])]) {
        const box = holder.parentElement.closest('button, .figure, .entry, .dial, .field');
        const fits =
          (!box || within(rect, rectOf(box))) && (mayScroll ? across : within)(rect, rectOf(region));
        if (!fits) faults.push(`${nameOf(holder)} is cut`);
      }
      for (const target of targets) {
        const { width, height } = rectOf(target.closest('label') ?? target);
        if (Math.min(width, height) < SMALLEST_TARGET - 0.1)
          faults.push(`${nameOf(target)} is ${width} by ${height} px`);
        if (
          target.matches('input:not([type=range])') &&
          target.closest('.number') &&
          target.scrollWidth > target.clientWidth
        )
          faults.push(`${nameOf(target)} is cut`);
        if (target.matches('.foot .primary') && !within(rectOf(target), rectOf(region)))
          faults.push(`the first action, ${nameOf(target)}, is out of sight`);
      }
    }
  }

  const { place, menu } = body.dataset;
  if (!prompt && place && place !== 'walking' && menu !== 'front') {
    const well = globalThis.wellInWindow();
    if (!within(well, window)) faults.push('the well leaves the window');
    for (const part of parts) if (meet(rectOf(part), well)) faults.push(`${nameOf(part)} covers the well`);
  }
  return [...new Set(faults)];
}

/** Runs in the page, as `wellInWindow`. With the rows where pieces spawn, by the camera itself. */
export function wellInWindow() {
  const { director, graphics } = window.minohall;
  const { m } = graphics.scene.activeCamera
    .getViewMatrix(true)
    .multiply(graphics.scene.activeCamera.getProjectionMatrix(true));
  const [low, high] = window.wellCorners[director.detour?.kind ?? director.cabinet ?? 'stage'].map(
    ({ x, y, z }) => {
      const row = (i) => x * m[i] + y * m[4 + i] + z * m[8 + i] + m[12 + i];
      return { x: ((1 + row(0) / row(3)) / 2) * innerWidth, y: ((1 - row(1) / row(3)) / 2) * innerHeight };
    },
  );
  return new DOMRect(low.x, high.y, high.x - low.x, low.y - high.y);
}

/** Runs in the page. The same for every page of a headset's panel. */
export async function faultsOnPanel() {
  const { vr, menus } = window.minohall;
  const { panel } = vr.worn;
  const faults = [];
  const meet = (a, b) =>
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 3 &&
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 3;
  await window.emulatedHeadset.frames(1);
  const whole = JSON.stringify(menus.driver.menu);
  for (let page = 0; panel.layout?.page === page; page++) {
    const { width, height, boxes, hotspots } = panel.layout;
    const words = boxes.filter(({ text }) => text);
    if (height > panel.painter.texture.getSize().height) faults.push('it is taller than its texture');
    for (const { x, y, text, size, ...box } of words) {
      if (size < 22) faults.push(`"${text}" is ${size} px`);
      if (text.includes('…') && !whole.includes(text)) faults.push(`"${text}" is cut`);
      if (x < 0 || y < 0 || x + box.width > width || y + box.height > height)
        faults.push(`"${text}" leaves the panel`);
    }
    for (const things of [words, hotspots])
      things.forEach((thing, index) => {
        const other = things.slice(0, index).find((before) => meet(thing, before));
        if (other) faults.push(`"${thing.text ?? thing.name}" overlaps "${other.text ?? other.name}"`);
      });
    for (const { name, ...spot } of hotspots)
      if (Math.min(spot.width, spot.height) < 44) faults.push(`"${name}" is too small`);
    const next = hotspots.find(({ name }) => name === 'page.more');
    if (!next) break;
    menus.driver.focusOn('page', 'walk');
    menus.driver.act(next.press);
    await window.emulatedHeadset.frames(1);
  }
  return faults;
}
