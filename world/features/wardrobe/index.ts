import type { Crowd } from '../../avatar/crowd.ts';
import type { Body } from '../../body/body.ts';
import type { Director } from '../../director/director.ts';
import { MIRROR } from '../../floor-plan/layout.ts';
import { MIRROR_SIGN } from '../../floor-plan/mirror.ts';
import type { Place } from '../../floor-plan/places.ts';
import { frameFinder } from '../../floor-plan/targets.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { Sign } from '../../render/sign.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { onLanguageChange, t } from '../../text/translate.ts';
import { button, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { Vr } from '../../xr/vr.ts';
import type { Naming } from '../naming/index.ts';
import { ModelPose } from './model-pose.ts';
import { wardrobeMenu } from './wardrobe-menu.ts';
import './wardrobe.css';

interface Parts {
  readonly roster: Pick<Roster, 'me' | 'nameOf'>;
  readonly settings: SettingsStore;
  readonly menus: Menus;
  readonly prompter: Pick<Prompter, 'ask'>;
  readonly director: Pick<Director, 'addDetour' | 'onPick'>;
  readonly body: Pick<Body, 'targets' | 'aimed'>;
  readonly vr: Pick<Vr, 'isOn'>;
  readonly eachFrame: FrameEvents;
  readonly crowd: Pick<Crowd, 'closet' | 'reflections'>;
  readonly signs: Record<'wardrobe', Sign>;
}

const AT_THE_MIRROR: Place = { kind: 'mirror' };
const TITLE = { height: 0.2, slanted: true, tracking: 0.06, maxWidth: MIRROR_SIGN.width - 0.16 };

function drawSign(sign: Sign, isAimedAt: boolean): void {
  sign.glow(
    { x: 0, y: 0, width: MIRROR_SIGN.width, height: MIRROR_SIGN.height },
    '#ff5d8f',
    isAimedAt ? 1 : 0.4,
  );
  sign.text(TITLE, t('wardrobe.title').toUpperCase(), 0, 0);
  sign.finish();
}

/** One's own name and look, chosen at the mirror. */
export function addWardrobe(parts: Parts, naming: Naming): void {
  const { roster, settings, menus, prompter, director, body, vr, eachFrame, crowd, signs } = parts;
  const model = new ModelPose();
  const rename = (): void =>
    prompter.ask({ title: t('profile.prompt'), value: settings.value.name, answer: naming.setName });
  const menu: MenuSource = () =>
    wardrobeMenu(
      menus.page(t('wardrobe.title'), []),
      roster.me ? roster.nameOf(roster.me.netId) : settings.value.name,
      settings.value,
      { wear: (change) => settings.update(change), rename, turn: vr.isOn ? null : model.turnRound },
    );
  const open = (): void => {
    if (menus.isOpen(menu)) return;
    void crowd.closet.load();
    model.reset();
    menus.open(menu);
  };

  menus.main.add('you', () => [
    button('wardrobe', t('wardrobe.title'), open, { icon: 'shirt', isLink: true }),
  ]);
  for (const frame of [MIRROR, MIRROR_SIGN]) body.targets.add(frameFinder(frame, 'mirror'));
  director.onPick(({ kind }) => {
    if (kind === 'mirror') open();
    return kind === 'mirror';
  });
  director.addDetour(() => (menus.isOpen(menu) ? AT_THE_MIRROR : null));

  let isAimedAt = false;
  const draw = (): void => drawSign(signs.wardrobe, isAimedAt);
  onLanguageChange(draw);
  draw();
  eachFrame.on('show', (now) => {
    if (isAimedAt !== (isAimedAt = body.aimed?.kind === 'mirror')) draw();
    const isModelling = !vr.isOn && menus.isAnyOpen && menus.isOpen(menu);
    if (isModelling) model.update(now, settings.value.reducedMotion);
    crowd.reflections.standIn = isModelling ? model.pose : null;
  });
}
