import { writePose } from '../../protocol/pose.ts';
import type { Handlers } from './person.ts';

export const peopleRequests = (now: () => number): Handlers<'pose' | 'profile' | 'away' | 'ping'> => ({
  pose: ({ player }, pose) => writePose(player, pose),
  profile: (person, profile) => person.setProfile(profile),
  away: (person, away) => person.setAway(away),
  ping: (person, sent) => person.send('pong', [sent, now()]),
});
