import { t } from '../i18n.svelte';
import { fitted } from './fit';

/** Less than this is only padding. */
const SLACK = 14;

function mark(box: HTMLElement): void {
  if (box.scrollHeight - box.scrollTop - box.clientHeight > SLACK) box.dataset.more = t('ui.more_below');
  else delete box.dataset.more;
}

/** An attachment for a box that scrolls. It says so while there is more below, since phones hide their scroll bars. */
export function moreBelow(box: HTMLElement): () => void {
  const check = () => mark(box);
  for (const type of ['scroll', 'toggle']) box.addEventListener(type, check, true);
  return fitted(mark)(box);
}
