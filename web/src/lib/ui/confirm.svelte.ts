import { t } from '../i18n.svelte';

export interface Question {
  title: string;
  /** What would follow. */
  text?: string;
  /** The button that goes ahead, named for what it does. */
  yes: string;
  no?: string;
  /** Nothing is lost by going ahead. */
  harmless?: boolean;
}

let asked = $state.raw<Question & { answer: (yes: boolean) => void }>();

/** The question that `Confirm.svelte` shows. */
export const openQuestion = () => asked;

/** Ask before doing what cannot be undone. Closing the question in any way is a no. */
export function confirmed(question: Question): Promise<boolean> {
  asked?.answer(false);
  return new Promise((resolve) => {
    asked = {
      ...question,
      answer(yes) {
        asked = undefined;
        resolve(yes);
      },
    };
  });
}

/** Ask before losing what was entered. */
export function mayDiscard(): Promise<boolean> {
  const [title, text, yes, no] = ['title', 'text', 'discard', 'keep'].map((key) => t(`ui.unsaved.${key}`));
  return confirmed({ title, text, yes, no });
}
