import { describe, expect, test } from 'vitest';
import { bytesOf, download, DOWNLOADS } from '../bench/page-download.ts';
import { chromiumPath } from '../support/chromium.ts';
import { useHall } from './hall.ts';

describe.skipIf(!chromiumPath)('the download', () => {
  const hall = useHall({ bots: 3 });

  test.each(DOWNLOADS)('before the first piece is within its target, in $language', async (target) => {
    const files = await download(hall.browser, hall.server.url, target.locale);
    expect(bytesOf(files)).toBeGreaterThan(100_000);
    expect(bytesOf(files)).toBeLessThanOrEqual(target.atMost);
  });
});
