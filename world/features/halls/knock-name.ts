import type { Question } from '../../page/prompt.ts';
import { t } from '../../text/translate.ts';

// Hosts let people in by name, and somebody who has just followed a link has none yet.

export const nameLabel = (name: string): string => (name ? t('knock.asName', { name }) : t('knock.giveName'));

export const nameQuestion = (value: string, answer: Question['answer']): Question => ({
  title: t('knock.name'),
  value,
  answer,
});
