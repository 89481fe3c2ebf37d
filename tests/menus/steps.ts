import { matchMaker } from 'colyseus';

export const act = async (visitor, action, argument) => {
  await visitor.read(action, argument);
  await visitor.read(() => window.minohall.director.update());
};
export const pressing = async (visitor, ...ids) => {
  for (const id of ids) {
    const press = (wanted) => {
      const { driver } = window.minohall.menus;
      driver.refresh();
      const { header, tabs, rows, footer = [] } = driver.menu ?? { rows: [] };
      const item = [header, tabs, ...rows, ...footer]
        .flat()
        .find((item) => item?.id === wanted && item.look !== 'disabled');
      if (item) driver.act(item.press ?? (() => item.step(1)));
      return item !== undefined;
    };
    await visitor.until(press, id);
  }
};
export const playing = (visitor) => visitor.until(() => window.minohall.seat.local?.phase === 'playing');
export const clearView = (visitor) => visitor.read(() => window.minohall.director.clearView());
export const escape = (visitor) =>
  act(visitor, () => window.minohall.controls.router.tap('menu', performance.now()));

export async function fromMainMenu(visitor, ...ids) {
  await clearView(visitor);
  await act(visitor, () => window.minohall.menus.open(window.minohall.menus.main.source));
  await pressing(visitor, ...ids);
}

/** A breather, a challenge, a vote, a knock and a call would run out in the middle of the walk, so their clocks are put back. */
export const hallOf = ({ room }) => matchMaker.getLocalRoomById(room.roomId).hall;
export const entityIn = (client, assetId) =>
  [...hallOf(client).state.entities.values()].find((entity) => entity.assetId === assetId);
