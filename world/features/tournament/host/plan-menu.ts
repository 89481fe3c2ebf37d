import { BOT_LEVELS } from '../../../../engine/brain/ladder.ts';
import { RULE_SET_NAMES } from '../../../../engine/rule-sets.ts';
import { LONGEST_SET } from '../../../../engine/sets.ts';
import {
  DEFAULT_PLAN,
  FORMATS,
  isContest,
  LONGEST_TITLE,
  MOST_COMPETITORS,
  MOST_TRIES,
  SEEDINGS,
  type Plan,
} from '../../../../server/protocol/tournaments.ts';
import { nameOfFormat } from '../../../text/brackets.ts';
import { formatTime } from '../../../text/format.ts';
import { nameOfRung } from '../../../text/names.ts';
import { t, type TextKey } from '../../../text/translate.ts';
import {
  button,
  field,
  heading,
  note,
  picker,
  slider,
  type Button,
  type Menu,
  type Row,
} from '../../../ui/menu.ts';
import { tooLong } from '../../../ui/too-long.ts';
import type { Attendee } from '../attendee.ts';
import type { Draw } from '../draw.ts';
import { LENGTH_NAMES } from '../words.ts';

const WAITS = [15, 30, 45, 60, 90, 120, 180, 300, 600];

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

/** Nothing is sent until its button is pressed. It is for one opening. */
class PlanMenu {
  /** Only these are sent for a tournament that is on, so that another host's changes stand. */
  private changes: Partial<Plan> = {};

  constructor(private readonly attendee: Attendee) {}

  readonly source = (): Menu => {
    const { attendee, plan } = this;
    const { menus } = attendee.parts;
    const { draw } = attendee;
    const isNew = !draw?.isOn;
    const send = (): void => {
      menus.close();
      attendee.ask('planTournament', isNew ? this.plan : this.changes);
    };
    const name = (typed: string): string | void =>
      tooLong(typed, LONGEST_TITLE) ?? this.setter('title')(typed.trim());
    const waits = [...new Set([...WAITS, plan.wait])].sort((a, b) => a - b);
    const rows = [
      [field('title', t('plan.name'), plan.title, name)],
      ...(isNew || draw.isGathering ? this.drawRows() : []),
      [
        picker(
          'wait',
          t('plan.wait'),
          waits,
          plan.wait,
          (wait) => formatTime(wait * 1000, 0),
          this.setter('wait'),
        ),
      ],
      note(t('plan.waitAbout')),
    ];
    const save = button(isNew ? 'openSignUp' : 'savePlan', t(isNew ? 'plan.open' : 'plan.save'), send, {
      look: 'primary',
    });
    return { ...menus.page(t(isNew ? 'plan.new' : 'plan.title'), rows, [save]), keepsSize: true };
  };

  /** A new one starts from the hall's last. */
  private get plan(): Plan {
    return { ...(this.attendee.draw?.bracket.plan ?? DEFAULT_PLAN), ...this.changes };
  }

  private setter<Name extends keyof Plan>(name: Name): (value: Plan[Name]) => void {
    return (value) => void (this.changes = { ...this.changes, [name]: value });
  }

  private drawRows(): Row[] {
    const { format, seeding, rules, tries } = this.plan;
    const formatRows = [
      [picker('format', t('plan.format'), FORMATS, format, nameOfFormat, this.setter('format'))],
      note(t(`plan.about.${format}`)),
    ];
    if (isContest(format))
      return [
        ...formatRows,
        [picker('tries', t('plan.tries'), upTo(MOST_TRIES), tries, String, this.setter('tries'))],
        ...this.botRows(),
      ];
    return [
      ...formatRows,
      [
        picker(
          'seeding',
          t('plan.seeding'),
          SEEDINGS,
          seeding,
          (way) => t(`plan.seeding.${way}`),
          this.setter('seeding'),
        ),
      ],
      [
        picker(
          'rules',
          t('cabinet.rules'),
          RULE_SET_NAMES,
          rules,
          (name) => t(`rules.${name}`),
          this.setter('rules'),
        ),
      ],
      ...this.botRows(),
      heading(t('plan.lengths')),
      ...(format === 'roundRobin'
        ? [this.lengthRow(3, 'plan.everySet')]
        : LENGTH_NAMES.map((name, toFinal) => this.lengthRow(toFinal, name))),
    ];
  }

  private lengthRow(toFinal: number, name: TextKey): Row {
    const { firstTo } = this.plan;
    const set = (wins: number): void =>
      this.setter('firstTo')(Object.assign([...firstTo] as const, { [toFinal]: wins }));
    return [picker(`firstTo.${toFinal}`, t(name), upTo(LONGEST_SET), firstTo[toFinal], String, set)];
  }

  private botRows(): Row[] {
    const { fillTo, botLevel } = this.plan;
    // The dial's first step is no bots, since one player makes no tournament.
    const range = { min: 1, max: MOST_COMPETITORS, step: 1 };
    const countOf = (count: number): string => (count > 1 ? t('plan.count', { count }) : t('menu.off'));
    const fill = (count: number): void => this.setter('fillTo')(count > 1 ? count : 0);
    const levelOf = (level: Plan['botLevel']): string => `${level} · ${nameOfRung(level)}`;
    return [
      [slider('fillTo', t('plan.fillTo'), range, Math.max(1, fillTo), countOf, fill)],
      fillTo
        ? [picker('botLevel', t('plan.botLevel'), BOT_LEVELS, botLevel, levelOf, this.setter('botLevel'))]
        : [],
    ];
  }
}

export function planButton(attendee: Attendee, draw: Draw | null): Button {
  const open = (): void => attendee.parts.menus.open(new PlanMenu(attendee).source);
  if (draw?.isOn) return button('plan', t('plan.title'), open, { icon: 'settings' });
  return button('plan', t('plan.new'), open, { icon: 'flag', look: draw ? null : 'primary', isLink: true });
}
