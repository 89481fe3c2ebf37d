const FACE = 'M12 21.5a9.5 9.5 0 1 0 0-19 9.5 9.5 0 0 0 0 19z';

/** Each is a stroke on a 24-unit square. Those that are named for an action are the touch buttons' too. */
export const ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  softDrop: 'M5 9l7 7 7-7',
  stepDown: 'M6 5h12M8 11l4 4 4-4M6 20h12',
  hardDrop: 'M6 4l6 5 6-5M6 10l6 5 6-5M5 20h14',
  cw: 'M19 14a7 7 0 1 1-1-6l1 1M20 4v5h-5',
  ccw: 'M5 14a7 7 0 1 0 1-6L5 9M4 4v5h5',
  flip: 'M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4',
  hold: 'M4 13v7h16v-7M12 3v11M8 10l4 4 4-4',
  undo: 'M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  pause: 'M9 5v14M15 5v14',

  play: 'M7 4.5v15l12-7.5z',
  stop: 'M6 6h12v12H6z',
  skip: 'M5 5v14l10-7zM19 5v14',
  less: 'M6 12h12',
  more: 'M6 12h12M12 6v12',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l5 5 9-11',
  menu: 'M4 6h16M4 12h16M4 18h16',
  leave: 'M10 4H5v16h5M10 12h11M17 8l4 4-4 4',
  chat: 'M4 5h16v11h-9l-5 4v-4H4z',
  person: 'M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20.5c1-6 14-6 15 0',
  people:
    'M9 11.5a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20c.5-6.5 12.5-6.5 13 0M16 5c3.5 1 3.5 5 0 6M18.5 15.5q2.7 1.3 3 4.5',
  bot: 'M5 9h14v11H5zM12 9V4M9 13.5v1M15 13.5v1M2 13v3M22 13v3',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  point: 'M12 19a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM12 12h.1',
  crown: 'M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z',
  link: 'M9.5 14.5l5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  globe: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z',
  learn: 'M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5M22 9v6',
  settings:
    'M4 7h9M19 7h1M4 17h1M11 17h9M16 10a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM8 20a3 3 0 1 0 0-6 3 3 0 0 0 0 6z',
  chart: 'M4 4v16h17M8 15l4-5 3 3 5-7',
  devices: 'M17 9V5H3v11h9M7 20h5M16 12h5v9h-5z',
  gauge: 'M5 19a9 9 0 1 1 14 0zM12 14l4-5',
  keys: 'M2.5 6h19v12h-19zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8',
  pad: 'M7 7h10c5 0 6 12 2.5 12-2 0-2.5-3-4.5-3H9c-2 0-2.5 3-4.5 3C1 19 2 7 7 7zM8 10v3M6.5 11.5h3M16 11.5h.1',
  phone: 'M7 3h10v18H7zM11 17.5h2',
  blocks: 'M3 12h18v7H3zM9 19V5h6v14',
  sound: 'M3 9.5h4L12 5v14l-5-4.5H3zM16 9.5q2 2.5 0 5M19 6.5q4.5 5.5 0 11',
  silent: 'M3 9.5h4L12 5v14l-5-4.5H3zM16 9.5l5 5M21 9.5l-5 5',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21',
  microphoneOff:
    'M9 6a3 3 0 0 1 6 0v4M9 10v1a3 3 0 0 0 4 2.8M5.5 11a6.5 6.5 0 0 0 10.3 5.3M18.5 11q0 1.5-.5 2.5M12 17.5V21M4 3.5l16 17',
  megaphone: 'M3 10v4l14 5V5zM7 15.5V20h3v-3.5M20 10q1.5 2 0 4',
  door: 'M6 21V3h12v18M3 21h18M14.5 12h.1',
  key: 'M7.5 20a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM10.5 13L20 3.5M16.5 7l3 3',
  vote: 'M3 13h18v8H3zM7 13V3h10v10M10 8l1.5 1.5L14 6.5',
  hidden: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM4 3.5l16 17',
  shirt: 'M9 4L3 7l2 4 2-1v10h10V10l2 1 2-4-6-3a3 2.5 0 0 1-6 0z',
  headset: 'M3 7h18v10h-6l-3-3.5L9 17H3z',
  home: 'M3 11l9-7.5 9 7.5M5.5 9.5V20h13V9.5M10 20v-6h4v6',
  recentre: 'M12 18a6 6 0 1 0 0-12 6 6 0 0 0 0 12zM12 2v6M12 16v6M2 12h6M16 12h6',
  download: 'M12 3v12M7 10l5 5 5-5M5 20h14',
  file: 'M3 5h7l2 3h9v11H3z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  paste: 'M8 5H5v16h14V5h-3M8 3h8v4H8z',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  erase: 'M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5',
  block: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM6 6l12 12',
  heart: 'M12 20C-3 10 7 0 12 8c5-8 15 2 0 12z',
  star: 'M12 3l2.8 6 6.2.7-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7 9.2 9z',
  fire: 'M12 3c0 5 7 6 7 12a7 6.5 0 0 1-14 0c0-3 1.5-4.5 2.5-5.5Q8 12 10 12c-1-4 0-7 2-9z',
  clap: 'M4 21l4-12 7 7zM13 7l1-4M17 11l4-1M16 8l3-3',

  wave: 'M8 13V6.5M11.3 11V4M14.7 11V5M18 8v7a6 6 0 0 1-11 3l-2.8-5M8 13v2.5M3 7.5q.3-2.5 2-4M20 3q1.5 1 2 3',
  laugh: `${FACE}M7.5 8l2.5 1.5L7.5 11M16.5 8L14 9.5l2.5 1.5M8 14h8a4 3.6 0 0 1-8 0z`,
  love: 'M10 21C-3 12 6 3.5 10 10.5c4-7 13 1.5 0 10.5zM19 7.5c-5-3.5-1.5-6.5 0-4 1.5-2.5 5 .5 0 4z',
  wow: `${FACE}M9 8.5v1M15 8.5v1M12 17.5a2 2.3 0 1 0 0-4.6 2 2.3 0 0 0 0 4.6z`,
  cry: `${FACE}M7 10l3-1M17 10l-3-1M10 16.5q2-2.5 4 0M7.5 13v2M16.5 13v2`,
  dance:
    'M9 18V6l11-2.5V16M9 10l11-2.5M9 18a2.5 2.5 0 1 0-5 0 2.5 2.5 0 0 0 5 0zM20 16a2.5 2.5 0 1 0-5 0 2.5 2.5 0 0 0 5 0z',
};

export type IconName = keyof typeof ICONS;

/** For the page's own buttons. A menu draws its icons itself. */
export function iconElement(name: IconName): SVGElement {
  const svg = 'http://www.w3.org/2000/svg';
  const icon = document.createElementNS(svg, 'svg');
  icon.setAttribute('viewBox', '0 0 24 24');
  icon.setAttribute('class', 'icon');
  icon.setAttribute('aria-hidden', 'true');
  icon.appendChild(document.createElementNS(svg, 'path')).setAttribute('d', ICONS[name]);
  return icon;
}
