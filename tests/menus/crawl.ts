/**
 * Runs in the page. From the menu that is up, it follows every link and tab, and calls `window.inspect(path)`
 * at each menu that `seen` does not have yet. It leaves things as they were, and gives the deepest path.
 */
export async function crawl(variant) {
  const { menus, director, vr, loop } = window.minohall;
  const { driver } = menus;
  const prompt = document.querySelector('#prompt');
  const seen = (window.seenMenus ??= new Set());
  const itemsOf = ({ header, tabs, rows, footer = [] }) =>
    [header, tabs, ...rows, ...footer].filter(Boolean).flat();
  let deepest = [];

  async function isNew(path, depth) {
    if (depth > deepest.length) deepest = path.slice(-depth);
    for (driver.refresh(); driver.menu?.isWaiting; driver.refresh())
      await new Promise((resolve) => setTimeout(resolve, 5));
    const { menu } = driver;
    const isChat = menu && itemsOf(menu).some(({ kind }) => kind === 'log');
    const what = prompt.open
      ? prompt.innerText
      : [menu?.title, menu && itemsOf(menu).map(({ id, label, kind }) => id ?? label ?? kind)];
    // In a small window a menu is the same at a cabinet as anywhere else.
    const name = JSON.stringify([
      variant,
      document.body.dataset.place === 'cabinet' && innerWidth > 640,
      what,
      // Chat is laid out by what it is opened over.
      isChat && [menu.place, director.cabinet === null],
    ]);
    if (path.length > 0 && seen.has(name)) return false;
    seen.add(name);
    // The camera makes room for it.
    for (const due = loop.frames + (isChat && menu.place ? 3 : 0); loop.frames < due;)
      await new Promise((resolve) => setTimeout(resolve, 5));
    await window.inspect(path);
    return true;
  }

  async function visit(path, depth, tried = []) {
    if (!(await isNew(path, depth)) || prompt.open || !driver.menu) return;
    const { source, menu } = driver;
    const items = itemsOf(menu).filter(({ id, look }) => !tried.includes(id) && look !== 'disabled');
    const ids = [...tried, ...items.map(({ id }) => id)];
    const press = (id) => driver.act(itemsOf(driver.menu).find((item) => item.id === id).press);
    // One person's card stands for everybody's.
    const isPerson = (item) => item.portrait || item.id.startsWith('entrant.');
    const person = items.find((item) => item.isLink && isPerson(item));
    for (const { id } of items.filter((item) => item.isLink && (!isPerson(item) || item === person))) {
      press(id);
      await visit([...path, id], depth + 1);
      prompt.close();
      while (driver.source !== source && menus.isAnyOpen) menus.close();
      director.update();
    }
    if (items.some(({ id }) => id === 'quick')) {
      press('quick');
      await isNew([...path, 'quick'], 0);
      press('quick');
    }
    for (const row of [menu.tabs, ...menu.rows, ...(menu.footer ?? [])].filter(Boolean)) {
      const tabs = row.filter((item) => item.isTab && items.includes(item));
      const chosen = tabs.find(({ look }) => look === 'selected');
      for (const { id } of tabs.filter((tab) => tab !== chosen)) {
        press(id);
        // Options among the rows change a page, and lead to no other.
        await visit([...path, id], depth + Number(row === menu.tabs), ids);
      }
      if (chosen) press(chosen.id);
    }
  }

  if (vr.isOn) await window.emulatedHeadset.frames(1);
  await visit([], Number(menus.isAnyOpen));
  if (['walking', 'watching', 'lobby'].includes(director.activity.name) && !menus.isAnyOpen && !prompt.open) {
    director.commands.chat();
    director.update();
    await visit(['chat'], 1);
    menus.closeAll();
    director.update();
  }
  return deepest;
}
