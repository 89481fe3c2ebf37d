import express, { Router, type Request, type RequestHandler, type Response } from 'express';
import { SECRET_HEADER } from '../protocol/players.ts';
import type { Share } from '../shares/shares.ts';
import { stretchEndsAt } from '../store/players/guesses.ts';
import type { NotEntered } from '../store/players/links.ts';
import { readRecoveryKey } from '../store/players/recovery.ts';
import type { ScoreStore } from '../store/score-store.ts';
import { sendArchive } from './archive.ts';
import { askerOf, checked } from './checks.ts';
import { MAX_BODY_BYTES, MAX_PREFERENCES_BYTES } from './limits.ts';
import { BODIES, linkCodeSchema } from './own-bodies.ts';
import { Refused } from './refusal.ts';

interface OwnParts {
  readonly store: ScoreStore;
  shareOf(request: Request): Share;
  /** One that may be stored. */
  addressHashOf(request: Request): string;
}

type Answer = (deviceHash: string, request: Request, response: Response) => Promise<object>;

function deviceOf(request: Request, response: Response): string {
  const deviceHash = askerOf(request, response);
  if (deviceHash) return deviceHash;
  throw new Refused('malformed', `This needs the device's secret in the header ${SECRET_HEADER}.`, 401);
}

const answering =
  (answer: Answer): RequestHandler =>
  async (request, response) =>
    void response.json(await answer(deviceOf(request, response), request, response));

function refusalOf(why: NotEntered, response: Response): Refused {
  if (why === 'wrongCode')
    return new Refused(why, 'No device shows that code. A code is good once, for five minutes.');
  if (why === 'alreadyLinked') return new Refused(why, 'That code is from a device of this same player.');
  response.set('Retry-After', String(Math.ceil((stretchEndsAt(Date.now()) - Date.now()) / 1000)));
  return new Refused('tooFast', 'Too many wrong codes have been tried. Try again in five minutes.').because(
    why,
  );
}

/** Under `/api/me`: what a device may do as its player. */
export function ownRoutes({ store, shareOf, addressHashOf }: OwnParts): Router {
  const { players } = store;
  function spend(request: Request, response: Response, cost = 1): void {
    if (shareOf(request).spend('playerChanges', cost)) return;
    response.set('Retry-After', '10');
    throw new Refused('tooFast', 'This address has made its share of changes to players for the moment.');
  }
  const changing = (change: Answer): RequestHandler[] => [
    express.json({ limit: MAX_BODY_BYTES }),
    answering(
      (deviceHash, request, response) => (spend(request, response), change(deviceHash, request, response)),
    ),
  ];
  const codeIn = ({ params }: Request): string => checked(linkCodeSchema, params.code, 'The code');
  const linker = (deviceHash: string, request: Request): Parameters<typeof players.showCode>[0] => ({
    ...checked(BODIES.device, request.body),
    deviceHash,
    address: addressHashOf(request),
  });

  const follow: Answer = async (deviceHash, request, response) => {
    const following = checked(BODIES.following, request.body);
    const bringsNews = following.start || Object.keys(following.changes).length > 0;
    const unchanged = !bringsNews && (await players.unchanged({ deviceHash, device: following.device }));
    if (unchanged) return unchanged;
    spend(request, response, Math.ceil(JSON.stringify(following).length / 1024));
    return players.follow(deviceHash, following);
  };
  const enter: Answer = async (deviceHash, request, response) => {
    const entered = await players.enterCode(codeIn(request), linker(deviceHash, request));
    if (typeof entered === 'string') throw refusalOf(entered, response);
    return entered;
  };
  const recover: Answer = (deviceHash, { body }) => {
    const { key: typed, device } = checked(BODIES.key, body);
    const key = readRecoveryKey(typed);
    if (!key) throw new Refused('wrongKey', 'That is no recovery key, which is 20 letters and digits.');
    return players.recover(key, { deviceHash, device });
  };
  const makeKey: Answer = async (deviceHash, { body }) => ({
    key: await players.makeRecoveryKey({ deviceHash, ...checked(BODIES.device, body) }),
  });
  const erase: Answer = (deviceHash, { body }) => {
    const { id, device } = checked(BODIES.id, body);
    return players.erase({ deviceHash, device }, id);
  };

  return Router()
    .get(
      '/',
      answering((deviceHash) => players.own(deviceHash)),
    )
    .post('/preferences', express.json({ limit: MAX_PREFERENCES_BYTES }), answering(follow))
    .post(
      '/privacy',
      changing((deviceHash, { body }) =>
        players.setPrivate(deviceHash, checked(BODIES.privacy, body).isPrivate),
      ),
    )
    .post(
      '/links',
      changing((deviceHash, request) => players.showCode(linker(deviceHash, request))),
    )
    .get(
      '/links/:code',
      answering((deviceHash, request) => players.linkState(codeIn(request), deviceHash)),
    )
    .post('/links/:code/enter', changing(enter))
    .post(
      '/links/:code/answer',
      changing((deviceHash, request) =>
        players.answerLink(codeIn(request), deviceHash, checked(BODIES.answer, request.body).yes),
      ),
    )
    .post(
      '/unlink',
      changing((deviceHash, { body }) => players.unlink(deviceHash, checked(BODIES.id, body).id)),
    )
    .post('/recovery-key', changing(makeKey))
    .post('/recover', changing(recover))
    .post('/delete', changing(erase))
    .get('/archive', (request, response) =>
      sendArchive(store, deviceOf(request, response), shareOf(request), response),
    );
}
