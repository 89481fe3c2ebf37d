import { FakeHall } from '../fake-hall.ts';

/** `count` people in one match, which the first owns. Unless the terms say more, a set is one classic round. */
export function gather(fake, count, terms = {}) {
  const players = Array.from({ length: count }, (_, index) => fake.seated({ name: `P${index}` }));
  players[0].send('openMatch', { rules: 'classic', firstTo: 1, ...terms });
  for (const player of players) player.send('joinMatch', { match: players[0].board.match });
  return players;
}

/** To the end of the first countdown. */
export function begin(fake, players) {
  for (const player of players) player.ready();
  fake.pass(3050);
}

export function begun(count, terms = {}, options = {}) {
  const fake = new FakeHall(options);
  const players = gather(fake, count, terms);
  begin(fake, players);
  return [fake, ...players];
}

export const setOf = (player) => player.entities('set').at(-1);
export const isOver = (player) => () => setOf(player).phase === 'over';
export const places = (...players) => players.map(({ board }) => board.place);

/** The losers give the round up, and the next one, if there is one, gets under way. */
export function loseRound(fake, ...losers) {
  for (const loser of losers) loser.tap('left');
  fake.pass(100);
  for (const loser of losers) loser.send('quit');
  fake.pass(50);
  fake.passUntil(() => isOver(losers[0])() || losers[0].board.phase === 'playing');
}
