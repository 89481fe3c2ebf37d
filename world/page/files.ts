import { element } from './elements.ts';

/** Safari on iOS reads the file after the click has returned, and may first ask whether to save it. */
const DOWNLOAD_LIFE = 10 * 60_000;

export const download = (name: string, json: unknown): void =>
  saveFile(name, new Blob([JSON.stringify(json)], { type: 'application/json' }));

export function saveFrom(name: string, href: string): void {
  Object.assign(document.createElement('a'), { download: name, href }).click();
}

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  saveFrom(name, href);
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE);
}

/**
 * The input is the page's own, since Safari may discard a detached one while its picker is open. It takes any
 * file: a picker greys out the rest without a word, and the reader can say what a wrong file is.
 */
export function pickFile(use: (file: File) => void): void {
  const input = element<HTMLInputElement>('#file');
  // Otherwise the same file again would be no change.
  input.value = '';
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

export function onFileDropped(use: (file: File) => void): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    use(file);
  });
}
