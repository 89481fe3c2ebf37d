import type { Avatars } from '../avatars/index.ts';
import type { Company } from '../company/index.ts';

export function addVoice(_parts: object, _company: Company, _avatars: Avatars): object {
  return {};
}
