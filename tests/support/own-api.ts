import { SECRET_HEADER } from '../../server/protocol/players.ts';
import { send } from './join.ts';

/** Asks a server's API as the device with that secret: by POST if there is a body. */
export const asDevice =
  (url, secret) =>
  (path, body = undefined) =>
    send(`${url}/api${path}`, {
      headers: { [SECRET_HEADER]: secret, 'content-type': 'application/json' },
      ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
    });

export async function linkDevices(shower, enterer) {
  const { code } = (await shower('/me/links', {})).json;
  await enterer(`/me/links/${code}/enter`, {});
  return (await shower(`/me/links/${code}/answer`, { yes: true })).json;
}
