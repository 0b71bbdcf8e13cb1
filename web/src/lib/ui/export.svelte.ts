/** Getting things out of the page: a file, a printout, copied text. Each works, or says what to do instead. */

import { t } from '../i18n.svelte';
import { toast } from './toasts.svelte';

const APPS = /MicroMessenger|\bQQ\/|Weibo|DingTalk|Alipay|Lark|aweme|FBA[NV]|Instagram|\bLine\/|; wv\)/;
const BARE_IOS_VIEW = /\((iPhone|iPad)(?!.*Safari\/)/;
const REVOKE_MS = 60_000;

/** In another app's browser, downloading and printing do nothing and report nothing, so only its name tells. */
export const inApp =
  APPS.test(navigator.userAgent) ||
  (BARE_IOS_VIEW.test(navigator.userAgent) && !matchMedia('(display-mode: standalone)').matches);

export interface Obstacle {
  to: 'download' | 'print' | 'copy';
  /** What the user can still take away by copying it. */
  text?: string;
}

/** What `ExportHelp.svelte` explains. */
export const exporting = $state<{ obstacle?: Obstacle }>({});

/** Download `text` as a file; false if this browser cannot, and the user was told so. */
export function saveText(name: string, text: string, type = 'text/plain'): boolean {
  if (inApp) {
    exporting.obstacle = { to: 'download', text };
    return false;
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_MS);
  return true;
}

export function printPage(): void {
  if (inApp) exporting.obstacle = { to: 'print' };
  else print();
}

/** Call this within a tap. Plain HTTP has no `navigator.clipboard`, so the text is copied as a selection. */
export function copyText(text: string): void {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  field.className = 'visually-hidden';
  // Nothing outside the uppermost sheet can be selected.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  field.remove();
  focused?.focus({ preventScroll: true });
  if (copied) toast(t('share.copied'));
  else exporting.obstacle = { to: 'copy', text };
}
