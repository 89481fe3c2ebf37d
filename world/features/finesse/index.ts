export { shorterKeys } from './words.ts';
