import type { Applicant, Objection } from '../hall/core/services.ts';
import { Refused } from '../http/refusal.ts';
import { MAX_SCREENS } from '../protocol/limits.ts';

const WAITS = {
  knocked: 'This hall is locked. Its hosts have heard your knock: keep asking until one answers.',
  noHost: 'This hall is locked, and no host is in. Keep asking to wait for one.',
  doorBusy: 'This hall is locked, and takes no more knocks just now. Keep asking.',
};

const FOR_GOOD = {
  removed: 'A host has removed you from this hall.',
  votedOut: 'This hall has voted out you or somebody at your address. Try again later.',
  inviteReplaced: 'This invite has been replaced. Ask for the new one.',
  turnedAway: 'A host of this hall has turned you away.',
};

/** What `POST /api/join` answers for a hall that has not admitted somebody. */
export function refusalOf(objection: Objection | 'silent', { screen }: Applicant, hallSize: number): Refused {
  switch (objection) {
    case 'silent':
      return new Refused('busy', 'This hall does not answer. Try again in a moment.');
    case 'full': {
      if (screen) return new Refused('full', `This hall is full: it holds ${MAX_SCREENS} screens.`);
      const message = `This hall is full: it holds ${hallSize} ${hallSize === 1 ? 'person' : 'people'}.`;
      return Object.assign(new Refused('full', message), { hallSize });
    }
    case 'addressFull': {
      const message = 'This address has as many people in halls as the server allows.';
      return new Refused('tooFast', message).because('addressPeopleLimit');
    }
    case 'knocked':
    case 'noHost':
    case 'doorBusy':
      return new Refused('locked', WAITS[objection]).because(objection);
    default:
      return new Refused(objection, FOR_GOOD[objection]);
  }
}
