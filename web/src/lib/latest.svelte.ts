export interface Latest<T> {
  /** The last answer, which stays while the next is on its way so that the page does not flicker. */
  readonly value: T | undefined;
  readonly error: unknown;
  readonly pending: boolean;
  retry(): void;
}

/** The answer to `ask`, asked again whenever what it reads changes. An answer that is overtaken is dropped. */
export function latest<T>(ask: () => Promise<T> | undefined): Latest<T> {
  let outcome = $state.raw<{ value?: T; error?: unknown }>({});
  let pending = $state(false);
  let attempts = $state(0);

  $effect(() => {
    void attempts;
    let wanted = true;
    const settle = (next: typeof outcome) => {
      if (wanted) [outcome, pending] = [next, false];
    };
    const answer = ask();
    pending = true;
    if (!answer) settle({});
    answer?.then(
      (value) => settle({ value }),
      (error) => settle({ error }),
    );
    return () => (wanted = false);
  });

  return {
    get value() {
      return outcome.value;
    },
    get error() {
      return outcome.error;
    },
    get pending() {
      return pending;
    },
    retry: () => (attempts += 1),
  };
}
