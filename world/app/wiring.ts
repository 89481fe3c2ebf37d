import { Announcer } from '../net/announcer.ts';
import { interestOf, tellInterest } from '../net/interest.ts';
import { ADDRESS } from '../page/address.ts';
import { addFeatures } from './features.ts';
import type { Drawn } from './visuals.ts';
import type { Toolkits } from './toolkits.ts';

/** Joins the toolkits to each other, round the features. Listeners are called in the order given here. */
export function wire(toolkits: Toolkits, drawn: Drawn): object {
  const { connection, spawner, appearance, eachFrame, director, menus, messages, title, sound, vr } =
    toolkits;
  // A screen is nobody, and the hall refuses to hear of one.
  const announcer = ADDRESS.gamesAlone ? null : new Announcer(connection, appearance);
  if (announcer) appearance.events.on('attention', announcer.sendAway);
  connection.events.on('state', (entities, _, changes) =>
    spawner.sync(entities, connection.welcome!.player, changes),
  );
  menus.driver.events.on('deed', (deed) => sound.cue(deed));
  vr.events.on('change', () => menus.driver.refresh());
  vr.events.on('change', () => sound.audio?.resume());

  const features = addFeatures({ ...toolkits, ...drawn });

  connection.events.on('state', director.update);
  const { body } = toolkits;
  eachFrame.on(
    'show',
    tellInterest(connection, () =>
      interestOf(body.eye, body.yaw, announcer && body.pose().head.position, director.cabinet),
    ),
  );
  if (!announcer) return features;
  eachFrame.on('show', announcer.update);
  connection.events.on('state', title.update);
  messages.events.on('notice', title.update);
  appearance.events.on('attention', title.update);
  return features;
}
