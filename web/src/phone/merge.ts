/** What the client keeps, from a backup and from this phone, with nothing of the phone's lost. */

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/** Books have an id and saved rules a name. Anything else is the same only if it is equal. */
const identity = (item: unknown) => JSON.stringify((isFields(item) && (item.id ?? item.name)) || item);

export function merged(here: unknown, there: unknown): unknown {
  if (Array.isArray(here) && Array.isArray(there)) {
    const known = new Set(here.map(identity));
    // A list of numbers or words is one value, such as a row of points.
    return here.length && typeof here[0] !== 'object'
      ? here
      : [...here, ...there.filter((item) => !known.has(identity(item)))];
  }
  // What has an id is one thing, and takes no parts of another.
  if (isFields(here) && isFields(there) && !('id' in here) && !('preset' in here)) {
    const keys = Object.keys({ ...there, ...here });
    return Object.fromEntries(keys.map((key) => [key, merged(here[key], there[key])]));
  }
  return here ?? there;
}
