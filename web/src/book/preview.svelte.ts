import type { AddEntry, BookPreview, EditEntry } from '../generated/wire';
import { latest } from '../lib/latest.svelte';
import { fetchPreview } from './api';
import { passing, type OpenBook } from './open.svelte';

interface Previewed {
  /** It stays, `stale`, while the next is on its way. */
  readonly value: BookPreview | undefined;
  readonly stale: boolean;
  /** Why the server would not take the change. */
  readonly refusal: string | undefined;
  /** The change cannot be priced now, but can wait to be sent. */
  readonly blind: boolean;
}

/** What `change` would come to, asked again whenever it or the book changes. Call it while a component starts. */
export function previewed(opened: () => OpenBook, change: () => AddEntry | EditEntry | undefined): Previewed {
  const book = $derived(opened());
  const reachable = $derived(!book.trouble && !book.outbox.saves.length);
  const revision = $derived(book.state?.revision);
  const answer = latest(() => {
    const wanted = change();
    return wanted && reachable && revision && book.key ? fetchPreview(book.key, wanted) : undefined;
  });
  return {
    get value() {
      return answer.value;
    },
    get stale() {
      return answer.pending;
    },
    get refusal() {
      return answer.error && !passing(answer.error) ? (answer.error as Error).message : undefined;
    },
    get blind() {
      return !!book.trouble || book.behind || passing(answer.error);
    },
  };
}
