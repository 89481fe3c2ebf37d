import { BaseSequencer } from 'vitest/node';

/** Small files that take long. */
const LONGEST =
  /\/(menus|game-night|voice|cluster\.service|redis-outage\.service|postgres\.service)\.test\.ts$/;

/** On a new machine Vitest goes by a file's size, and so would leave all workers but one idle while these end. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    const groupOf = ({ project }) => project.config.sequence.groupOrder;
    const isLong = ({ moduleId, project }) => Number(project.config.isolate && LONGEST.test(moduleId));
    return (await super.sort(files)).sort((a, b) => groupOf(a) - groupOf(b) || isLong(b) - isLong(a));
  }
}
