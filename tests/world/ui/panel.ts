import { MenuDriver } from '../../../world/ui/menu-driver.ts';
import { layOut } from '../../../world/ui/panel/layout.ts';
import { Pointing } from '../../../world/ui/panel/pointing.ts';

export const measure = (words, size) => (words.length * size) / 2;

/** A driver with a headset's layout and rays, and nothing drawn. */
export function panelOf(source) {
  const driver = new MenuDriver();
  const layout = () => layOut(driver.menu, { measure });
  const pointing = new Pointing(driver, layout);
  driver.arrange = () => layout().arrangement;
  driver.show(source);
  return { driver, pointing, spotOf: (name) => layout().hotspots.find((spot) => spot.name === name) };
}
