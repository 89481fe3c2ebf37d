import { bytesOf, download, DOWNLOADS, KINDS } from './page-download.ts';
import { withSite } from './page-site.ts';

async function measure(browser, { url }) {
  const figures = [];
  for (const { language, locale, atMost } of DOWNLOADS) {
    const files = await download(browser, url, locale);
    figures.push(
      { what: `${language}, in all`, value: bytesOf(files) / 1000, unit: 'KB', atMost: atMost / 1000 },
      ...Object.keys(KINDS).map((kind) => ({
        what: `${language}: ${kind}`,
        value: bytesOf(files.filter((file) => file.kind === kind)) / 1000,
        unit: 'KB',
      })),
      { what: `${language}: requests`, value: files.length, unit: 'requests' },
    );
  }
  return figures;
}

export default {
  name: 'Page: the download before the first piece',
  run: () => withSite({ bots: 3 }, measure),
};
