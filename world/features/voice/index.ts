import type { Sound } from '../../audio/sound.ts';
import type { Appearance } from '../../body/appearance.ts';
import type { Director } from '../../director/director.ts';
import type { Controls } from '../../input/controls.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { ADDRESS } from '../../page/address.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { Graphics } from '../../render/graphics.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import type { Hints } from '../../ui/hints.ts';
import type { Button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Vr } from '../../xr/vr.ts';
import type { Avatars } from '../avatars/index.ts';
import type { Company } from '../company/index.ts';
import { listAtMicrophones } from './at-microphones.ts';
import type { Parts as ConversationParts } from './conversation.ts';
import { Later } from './later.ts';
import { Loudness } from './loudness.ts';
import { OnStream, type Parts as OnStreamParts } from './on-stream.ts';
import { wirePageButton } from './page-button.ts';
import { Talk, type Parts as TalkParts } from './talk.ts';
import { loudnessRows, microphoneButton, microphoneKey, voiceMenu } from './voice-menu.ts';

type Parts = ConversationParts &
  OnStreamParts &
  TalkParts & {
    readonly roster: Roster;
    readonly settings: SettingsStore;
    readonly controls: Controls;
    readonly appearance: Appearance;
    readonly vr: Vr;
    readonly sound: Sound;
    readonly graphics: Pick<Graphics, 'scene'>;
    readonly eachFrame: FrameEvents;
    readonly director: Pick<Director, 'activity'>;
    readonly menus: Menus;
    readonly hints: Hints;
  };

/** A voice glides to its new place over about as long. */
const UPDATE_INTERVAL = 50;

/** Talking and hearing; a screen only hears. What is returned is only for the probe. */
export function addVoice(parts: Parts, company: Company, avatars: Avatars): Talk {
  const { connection, roster, settings, controls, appearance, vr, graphics, sound } = parts;
  const { eachFrame, director, menus, hints } = parts;
  const loudness = new Loudness(settings);
  const atMicrophones = listAtMicrophones(parts.spawner);
  const talk: Talk = new Talk(parts, new OnStream(parts), () => conversation.value?.isThrough ?? false);
  const conversation = new Later(async () => {
    const { Conversation } = await import(/* webpackChunkName: "voice" */ './conversation.ts');
    return new Conversation(parts, talk, loudness, avatars, atMicrophones);
  });
  const sign = new Later(async () => {
    const { HeadsetSign } = await import(/* webpackChunkName: "voice-sign" */ './headset-sign.ts');
    return new HeadsetSign(graphics.scene);
  });
  const isSpeaking = (netId = roster.me?.netId ?? 0): boolean =>
    conversation.value?.isSpeaking(netId) ?? false;

  let updatedAt = 0;
  let isAnybodyOn = false;
  function update(): void {
    updatedAt = performance.now();
    isAnybodyOn = talk.mayListen && atMicrophones.length > 0;
    if (isAnybodyOn || talk.microphone.state !== 'off') conversation.fetch();
    conversation.value?.update(updatedAt);
    showOnPage(isSpeaking());
  }
  const showOnPage = wirePageButton(talk, update);
  const updateIfDue = (): void => void (performance.now() - updatedAt >= UPDATE_INTERVAL && update());
  // A hidden tab has no frames, and goes on listening.
  for (const event of ['state', 'pong'] as const) connection.events.on(event, updateIfDue);
  talk.microphone.events.on('change', update);
  vr.events.on('change', update);
  appearance.events.on('attention', update);
  settings.onChange(update);
  eachFrame.on('show', () => {
    updateIfDue();
    if (vr.isOn) sign.fetch();
    sign.value?.show(talk, isSpeaking(), vr.worn?.viewpoint ?? null);
  });
  // Another tab's block must stop the sound in this one.
  addEventListener('storage', () => settings.reread('blocked', 'muted', 'voiceVolumes'));
  if (ADDRESS.gamesAlone) return talk;

  const menu = voiceMenu(parts, talk);
  const toggle = (): void =>
    talk.mustLeaveVr && talk.isAllowed && director.activity.context !== 'playing' && !menus.isOpen(menu)
      ? menus.open(menu)
      : talk.toggle();
  // A button that closes with its menu is never let go.
  menus.driver.events.on('change', () => {
    if (talk.pushedIn === 'menu' && menus.driver.source !== menu) talk.pushedIn = null;
  });
  controls.events.on('command', (command) => {
    if (command !== 'microphone') return;
    const isOff = talk.microphone.state === 'off';
    if (isOff || !talk.isPushToTalk) {
      toggle();
      sound.cue(isOff ? 'select' : 'back');
    }
    update();
  });
  const switchButton = (): Button => microphoneButton(talk, toggle);
  menus.main.add('people', () => [
    ...(talk.isAllowed ? [switchButton()] : []),
    menus.link('voice', t('voice.title'), menu, 'sound'),
  ]);
  company.cards.add('voice', (player) => (talk.isAllowed ? loudnessRows(loudness, player) : []));
  company.showSpeakers((player) => isSpeaking(player.netId));

  hints.add(
    () => {
      if (!isAnybodyOn || talk.microphone.state !== 'off' || !director.activity.roams) return null;
      return sound.audio?.voiceJack ? 'voice.hint' : 'voice.clickToHear';
    },
    (hint) => t(hint, { how: [t('voice.microphone'), microphoneKey(controls)].filter(Boolean).join(' / ') }),
  );
  return talk;
}
