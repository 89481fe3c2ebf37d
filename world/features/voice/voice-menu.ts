import type { Player } from '../../../server/protocol/entities.ts';
import type { Controls } from '../../input/controls.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Settings } from '../../storage/settings.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, note, picker, slider, steps, text, toggle } from '../../ui/menu.ts';
import type { Button, Menu, MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { PERSON_VOLUMES, type Loudness } from './loudness.ts';
import type { Talk } from './talk.ts';

interface Parts {
  readonly menus: Pick<Menus, 'page'>;
  readonly roster: Pick<Roster, 'me'>;
  readonly settings: Pick<SettingsStore, 'value' | 'update'>;
  readonly controls: Pick<Controls, 'device' | 'family' | 'equipment'>;
}

const METER_STEPS = 16;
const SHARES = { min: 0, max: 1, step: 0.05 };
/** Systems add the maker and a serial number, which no menu has room for. */
const LONGEST_DEVICE_NAME = 28;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** The key or button that works the microphone on the device in hand, if it has one. */
export function microphoneKey({ device, family, equipment }: Parts['controls']): string {
  return device === 'touch' ? '' : equipment.keysOf(family, 'microphone', 1);
}

export function microphoneButton(talk: Talk, press: () => void): Button {
  const isOn = talk.microphone.state !== 'off';
  const icon = isOn ? 'microphone' : 'microphoneOff';
  return button('microphone', t('voice.microphone'), press, { icon, look: isOn ? 'selected' : null });
}

function deviceRow(talk: Talk, chosen: string): Menu['rows'][number] {
  const { devices, deviceId = chosen } = talk.microphone;
  const nameOf = ({ label }: MediaDeviceInfo): string =>
    label.length > LONGEST_DEVICE_NAME ? `${label.slice(0, LONGEST_DEVICE_NAME)}…` : label;
  const inUse = devices.find((device) => device.deviceId === deviceId) ?? devices[0];
  const use = (device: MediaDeviceInfo): void => void (device !== inUse && talk.useDevice(device.deviceId));
  return inUse ? [picker('device', t('voice.device'), devices, inUse, nameOf, use)] : null;
}

export function voiceMenu({ menus, roster, settings, controls }: Parts, talk: Talk): MenuSource {
  const change = (patch: Partial<Settings['voice']>): void =>
    settings.update({ voice: { ...settings.value.voice, ...patch } });
  const setVolume = (voices: number): void =>
    settings.update({ volume: { ...settings.value.volume, voices } });
  const push = (isDown: boolean) => (): void => void (talk.pushedIn = isDown ? 'menu' : null);
  return () => {
    if (!talk.isAllowed) return menus.page(t('voice.title'), [[text(t('voice.forbidden'))]]);
    const { voice, volume } = settings.value;
    const { status, isPushToTalk, mustLeaveVr } = talk;
    const isOn = talk.microphone.state === 'on';
    const key = microphoneKey(controls);
    const isHeard = talk.sending !== 'nothing';
    const askOutside = button('askOutside', t('voice.leaveToAsk'), () => void talk.askOutsideVr(), {
      look: 'primary',
      icon: 'microphone',
    });
    const holdToTalk = button('push', t('voice.hold'), push(true), {
      release: push(false),
      look: 'primary',
      icon: 'microphone',
    });
    return menus.page(
      t('voice.title'),
      [
        mustLeaveVr
          ? note(t('voice.whyOutside'), 'plain')
          : [toggle('microphone', t('voice.microphone'), status !== 'off', () => talk.toggle())],
        [
          text(t(`voice.status.${status}`), {
            size: 'small',
            align: 'left',
            tone: isHeard ? 'good' : 'soft',
          }),
          steps(isOn ? Math.round(talk.level * METER_STEPS) : 0, METER_STEPS),
        ],
        Boolean(roster.me?.host) && [
          toggle('toAll', t('voice.toAll'), talk.toAll, (on) => (talk.wantsAll = on)),
        ],
        [
          picker(
            'mode',
            t('voice.mode'),
            ['open', 'push'] as const,
            voice.mode,
            (mode) => t(`voice.mode.${mode}`),
            (mode) => change({ mode }),
          ),
        ],
        !isPushToTalk && [
          slider('sensitivity', t('voice.sensitivity'), SHARES, voice.sensitivity, percent, (sensitivity) =>
            change({ sensitivity }),
          ),
        ],
        deviceRow(talk, voice.device),
        [slider('voices', t('setting.volume.voices'), SHARES, volume.voices, percent, setVolume)],
        key ? note(t(`voice.key.${voice.mode}`, { key })) : isPushToTalk && note(t('voice.touchPush')),
        talk.onStream.isOn ? note(t('voice.onStream'), 'warning') : note(t('voice.note')),
      ],
      mustLeaveVr ? [askOutside] : isPushToTalk && isOn ? [holdToTalk] : [],
    );
  };
}

/** For a person's card. */
export const loudnessRows = (loudness: Loudness, { tag }: Player): Menu['rows'] => [
  [toggle('mute', t('voice.mute'), loudness.isMuted(tag), (on) => loudness.setMuted(tag, on))],
  [
    slider('volume', t('voice.volume'), PERSON_VOLUMES, loudness.volumeOf(tag), percent, (volume) =>
      loudness.setVolume(tag, volume),
    ),
  ],
];
