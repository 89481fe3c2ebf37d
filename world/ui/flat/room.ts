/** Less than any phone's keyboard, and more than a browser's own bars. */
const SMALLEST_KEYBOARD = 120;

/** As the style sheets mean it. */
export const isSmallWindow = (): boolean => innerWidth <= 620 || innerHeight <= 480;

/** A phone's keyboard covers the page without making it smaller. This tells the style sheets what is left. */
export function followScreenKeyboard(): void {
  const seen = window.visualViewport;
  if (!seen) return;
  const follow = (): void => {
    const { dataset, style } = document.body;
    // Zooming in leaves less to be seen too, but keeps this product.
    if (innerHeight - seen.height * seen.scale < SMALLEST_KEYBOARD) return void delete dataset.keyboard;
    dataset.keyboard = seen.height < 260 ? 'most' : 'some';
    style.setProperty('--seen-top', `${seen.offsetTop}px`);
    style.setProperty('--seen-height', `${seen.height}px`);
  };
  for (const event of ['resize', 'scroll']) seen.addEventListener(event, follow);
}
