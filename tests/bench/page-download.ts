import { PageVisitor } from '../support/page-visitor.ts';

export const DOWNLOADS = [
  { language: 'English', locale: 'en-GB', atMost: 480_000 },
  { language: 'Japanese', locale: 'ja-JP', atMost: 600_000 },
];

/** By the names that webpack.config.ts gives the files. A file is of the first kind that fits. */
export const KINDS = {
  Babylon: /\/babylon\b.*\.js$/,
  Colyseus: /\/colyseus\b.*\.js$/,
  texts: /\/texts\b.*\.js$/,
  fonts: /\.woff2$|\/slices\b.*\.css$/,
  'our code': /\.(js|css)$/,
  other: /./,
};

export const bytesOf = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** All that a first visit has asked for by the time that its piece falls, with bytes on the wire, headers included. */
export async function download(browser, url, locale) {
  const requests = [];
  const prepare = (page) => page.context().on('request', (request) => requests.push(request));
  const visitor = await PageVisitor.open(browser, url, { locale, prepare, resolution: 0.1 });
  await visitor.sit();
  await visitor.frames();
  await visitor.page.keyboard.press('Enter');
  await visitor.until(() => window.minohall.seat.local?.game.piece);
  await visitor.frames();
  await visitor.read(() => document.fonts.ready);
  const files = await Promise.all(
    requests.map(async (request) => {
      const { responseBodySize, responseHeadersSize } = await request.sizes();
      const path = new URL(request.url()).pathname;
      const kind = Object.keys(KINDS).find((kind) => KINDS[kind].test(path));
      return { path, kind, bytes: responseBodySize + responseHeadersSize };
    }),
  );
  const language = await visitor.read(() => document.documentElement.lang);
  await visitor.close();
  if (!locale.startsWith(language)) throw new Error(`The page is in ${language}, not ${locale}.`);
  return files;
}
