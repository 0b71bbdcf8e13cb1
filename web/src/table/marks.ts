/** What the marks on a seat mean, in any family. `engine/marks.py` defines them. */

export const isLocked = (marks: readonly string[]) => marks.includes('locked');

/** 过手: a win was let go, on another's tile or on the seat's own discard. */
export const hasPassed = (marks: readonly string[]) =>
  marks.includes('passed') || marks.includes('threw_win');
