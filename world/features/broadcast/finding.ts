import type { Player } from '../../../server/protocol/entities.ts';
import { folded, signsOf, translatedName } from '../../text/names.ts';

type Candidate = Pick<Player, 'name' | 'tag' | 'formerTags' | 'playerId' | 'device' | 'cabinet' | 'away'>;

/** Without a profile's link round it, or the quotes and the @ of a chat. */
export function tidyWanted(typed: string): string {
  const linked = /[?&]player=([\w-]+)/.exec(typed)?.[1];
  return linked ?? typed.trim().replace(/^[@＠"“「]|["”」]$/g, '');
}

/** Who is meant by a tag, an id, a name with or without its mark, or the start of only one person's name. */
export function findPlayer<Who extends Candidate>(players: readonly Who[], typed: string): Who | undefined {
  const [whole, wanted] = [typed, tidyWanted(typed)].map(folded);
  if (!wanted) return undefined;
  const namesOf = (who: Who): string[] => [who.name, translatedName(who)].map(folded);
  const [, body, mark] = /^(.*)#(\w{3,})$/.exec(wanted) ?? [];
  const begun = players.filter((who) => namesOf(who).some((name) => name.startsWith(wanted)));
  const readings = [
    players.filter(({ tag, playerId, formerTags }) =>
      [tag, playerId, ...formerTags.split(' ')].map(folded).includes(wanted),
    ),
    // Before the plain name, which anybody can end in somebody else's mark.
    players.filter((who) => mark && namesOf(who).includes(body) && signsOf(who.tag).startsWith(mark)),
    players.filter((who) => namesOf(who).includes(whole)),
    players.filter((who) => namesOf(who).includes(wanted)),
    begun.every(({ tag }) => tag === begun[0].tag) ? begun : [],
  ];
  const found = readings.find(({ length }) => length > 0) ?? [];
  // Of somebody's tabs, or of namesakes, the one at a cabinet.
  return found.find(({ cabinet }) => cabinet >= 0) ?? found.find(({ away }) => !away) ?? found[0];
}
