import type { LinkedDevice, OwnPlayer } from '../../../server/protocol/devices.ts';
import { saveFile } from '../../page/files.ts';
import { formatDate } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { button, card, note, picture, tabs, text, type Menu, type Row } from '../../ui/menu.ts';
import { askFirst } from '../../ui/question.ts';
import { waitingRows } from '../../ui/waiting.ts';
import type { OwnSeat } from '../play/index.ts';
import type { Following } from './following.ts';
import { linkMenu } from './link-menu.ts';
import { OwnRecord } from './own-record.ts';
import type { Parts } from './parts.ts';
import { chainOf } from './pictures.ts';

const TABS = ['linked', 'recovery', 'data'] as const;

interface Page {
  readonly rows: Menu['rows'];
  readonly actions: Row;
}

/** For one opening. */
export class DevicesMenu {
  private readonly record: OwnRecord;
  private tab: (typeof TABS)[number] = 'linked';

  constructor(
    private readonly parts: Parts,
    following: Following,
    private readonly seat: Pick<OwnSeat, 'stand'>,
    closing: AbortSignal,
  ) {
    this.record = new OwnRecord(parts, following, closing);
  }

  readonly source = (): Menu => {
    const { attempt, own, endAttempt } = this.record;
    if (attempt) return linkMenu(attempt, endAttempt);
    const { rows, actions } = own.value ? this[this.tab](own.value) : { rows: waitingRows(own), actions: [] };
    return {
      ...this.parts.menus.page(t('devices.title'), rows, actions),
      tabs: tabs(
        TABS,
        this.tab,
        (name) => t(`devices.tab.${name}`),
        (name) => (this.tab = name),
      ),
      isWaiting: own.isAwaited,
    };
  };

  private linked({ devices }: OwnPlayer): Page {
    const { record, parts } = this;
    const enter = (): void =>
      parts.prompter.ask({ title: t('linking.prompt'), isNumeric: true, answer: record.enterCode });
    const isAlone = devices.length < 2;
    const inOrder = [...devices].sort((a, b) => Number(b.isThis) - Number(a.isThis));
    return {
      rows: isAlone
        ? [
            [picture(chainOf('keys', 'phone', 'headset'), t('devices.tab.linked'))],
            [text(t('devices.about'))],
            note(t('devices.how')),
            [button('restore', t('recovery.lost'), this.askForKey, { icon: 'key', isLink: true })],
          ]
        : [note(t('devices.follows')), ...inOrder.map(this.deviceRow)],
      actions: [
        button('show', t('devices.show'), record.showCode, { look: 'primary', icon: 'eye' }),
        button('enter', t('devices.enter'), enter, { icon: 'edit', isLink: true }),
      ],
    };
  }

  private readonly deviceRow = (
    { id, device, isThis, linkedAt, seenAt }: LinkedDevice,
    index: number,
  ): Row => {
    const name = t(isThis ? 'devices.this' : 'devices.other', { device: t(`device.${device}`) });
    const question = (): void =>
      this.ask(
        () => ({
          title: t('devices.unlinkQuestion'),
          warning: t(isThis ? 'devices.unlinkThis' : 'devices.unlinkOther', { name }),
          deed: t('devices.unlink'),
        }),
        () => {
          if (isThis) this.seat.stand();
          this.record.unlink(id);
        },
      );
    const line = t('devices.dates', { linked: formatDate(linkedAt), seen: formatDate(seenAt) });
    return [
      card(`device.${index}`, name, question, {
        line,
        remark: t('devices.unlink'),
        look: isThis ? 'selected' : null,
      }),
    ];
  };

  private recovery({ recoveryKeyMadeAt: madeAt }: OwnPlayer): Page {
    const { record, parts } = this;
    const { key } = record;
    if (key) {
      const save = (): void =>
        saveFile('minohall-recovery-key.txt', new Blob([`${key}\n`], { type: 'text/plain' }));
      return {
        rows: [
          note(t('recovery.key')),
          [text(key, { size: 'large', tone: 'bright' })],
          note(t('recovery.keepIt'), 'warning'),
        ],
        actions: [
          button('copy', t('recovery.copy'), () => void parts.prompter.copy(key), { icon: 'copy' }),
          button('save', t('recovery.save'), save, { icon: 'download' }),
        ],
      };
    }
    const replace = (): void =>
      this.ask(
        () => ({
          title: t('recovery.replaceQuestion'),
          warning: t('recovery.replaceWarning'),
          deed: t('recovery.replace'),
        }),
        record.makeKey,
      );
    return {
      rows: [
        [picture(chainOf('erase', 'key', 'person'), t('recovery.key'))],
        [text(t('recovery.about'))],
        madeAt ? note(t('recovery.madeAt', { date: formatDate(madeAt) }), 'good') : note(t('recovery.none')),
      ],
      actions: [
        button('make', t(madeAt ? 'recovery.replace' : 'recovery.make'), madeAt ? replace : record.makeKey, {
          icon: 'key',
        }),
        button('restore', t('recovery.enter'), this.askForKey, { icon: 'edit' }),
      ],
    };
  }

  private data({ playerId }: OwnPlayer): Page {
    const { record, parts } = this;
    const erase = (): void =>
      askFirst(
        parts.menus,
        () => ({
          title: t('data.deleteQuestion'),
          warning: t('data.deleteWarning'),
          deed: t('data.deleteForGood'),
        }),
        () => {
          this.seat.stand();
          record.erase(playerId);
        },
      );
    const label = t(record.doing === 'archive' ? 'data.downloading' : 'data.download');
    return {
      rows: [
        note(t('data.downloadAbout'), 'plain'),
        [button('download', label, record.download, { icon: 'download' })],
        note(t('data.deleteAbout'), 'plain'),
        [button('delete', t('data.delete'), erase, { icon: 'erase' })],
      ],
      actions: [],
    };
  }

  /** Whatever record this device has is merged into the key's, and it may be somebody else's. */
  private readonly askForKey = (): void => {
    const { games = 0, devices = [] } = this.record.own.value ?? {};
    const ask = (): void =>
      this.parts.prompter.ask({ title: t('recovery.prompt'), answer: this.record.recover });
    if (games === 0 && devices.length < 2) return ask();
    const facts = { games, devices: Math.max(1, devices.length) };
    this.ask(
      () => ({
        title: t('recovery.mergeQuestion'),
        warning: t('recovery.mergeWarning', facts),
        deed: t('recovery.merge'),
      }),
      ask,
    );
  };

  /** For a question whose outcome is shown in this menu. */
  private ask(question: Parameters<typeof askFirst>[1], act: () => void): void {
    askFirst(this.parts.menus, question, act, { returns: true });
  }
}
