import type { Handlers } from './person.ts';

export const peopleRequests = (now: () => number): Handlers<'profile' | 'away' | 'ping'> => ({
  profile: (person, profile) => person.setProfile(profile),
  away: (person, away) => person.setAway(away),
  ping: (person, sent) => person.send('pong', [sent, now()]),
});
