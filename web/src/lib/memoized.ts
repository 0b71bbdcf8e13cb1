/** Give a function that asks once for each set of arguments, and again only after a failure. */
export function memoized<Given extends unknown[], T>(ask: (...given: Given) => Promise<T>): typeof ask {
  const answers = new Map<string, Promise<T>>();
  return (...given) => {
    const key = JSON.stringify(given);
    const answer = answers.get(key) ?? ask(...given);
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  };
}
