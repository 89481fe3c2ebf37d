import { chromium } from 'playwright-core';
import { findProgram } from './programs.ts';

export const chromiumPath = findProgram({
  names: ['chromium', 'chromium-browser', 'google-chrome'],
  setting: 'CHROMIUM',
  install: 'apt-get install chromium',
});

export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      // All but WebGL is drawn far quicker directly than through an emulated GPU.
      '--disable-gpu-rasterization',
      '--disable-gpu-compositing',
      '--disable-accelerated-2d-canvas',
      '--disable-quic',
      '--disable-sync',
      ...args,
    ],
  });
}
