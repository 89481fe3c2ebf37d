import { fetchTexts, LANGUAGES } from '../../world/text/translate.ts';

// A page fetches its one language as it starts. In Node, both are there from the first line.
await Promise.all(LANGUAGES.map(fetchTexts));
