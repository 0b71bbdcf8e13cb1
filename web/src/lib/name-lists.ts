/** Reads a list of people's names as it is pasted or typed. */

/** "1.", "2、", "3)" or "④" before a name. "1.15" is a date. */
const NUMBER = /(?:^|[\s,，;；])(?:[(（]?[\d０-９]{1,3}(?:[.．、)）](?!\d)|[ \t]+(?=\D))|[①-⑳])/u;
const MARKED = /(?:^|[\s,，;；])(?:[(（]?[\d０-９]{1,3}[.．、)）](?!\d)|[①-⑳])/u;
const PUNCTUATION = /[,，、;；\t]/;
/** What people add after their name in a 接龙, as in "李四 晚点到". */
const REMARK = /^(\s*\p{Script=Han}{2,})[\s,，]+[\p{Script=Han}\d+].*/u;
const SPACE_BY_HAN = /(\p{Script=Han}\S*)\s+|\s+(?=\S*\p{Script=Han})/gu;

function numbered(lines: string[]): string[] {
  const starting = lines.filter((line) => line.search(NUMBER) === 0);
  // One line that begins with a bare number, such as "3 哥", is no list.
  const listed = starting.length > 1 ? starting : lines.filter((line) => line.search(MARKED) === 0);
  const entries = listed.flatMap((line) => line.replace(NUMBER, '').split(MARKED));
  return entries.map((entry) => entry.replace(REMARK, '$1'));
}

function unnumbered(lines: string[], pasted: boolean): string[] {
  if (lines.some((line) => PUNCTUATION.test(line))) return lines.flatMap((line) => line.split(PUNCTUATION));
  const words = lines.join(' ').split(/\s+/);
  // "Li Ming" is one person, and so is a longer name in Latin letters that is typed or has a line to itself.
  if (pasted && lines.length === 1 && words.length > 2) return words;
  return lines.flatMap((line) => line.replace(SPACE_BY_HAN, '$1\n').split('\n'));
}

/** The names in `text`, each once. Of a 接龙, only the numbered lines count. */
export function namesIn(text: string, pasted = true): string[] {
  const lines = text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  const listed = numbered(lines);
  const names = (listed.length ? listed : unnumbered(lines, pasted)).map((name) =>
    name.replace(/^[\s@]+|[\s,，、;；。]+$/g, ''),
  );
  return [...new Set(names.filter(Boolean))];
}

/** Handlers for a text field that give a pasted list to `take`. One plain name is pasted as usual. */
export function pastedNames(take: (names: string[]) => void) {
  function read(event: Event, text: string) {
    const names = namesIn(text);
    if (!names.length || names[0] === text.trim()) return;
    event.preventDefault();
    take(names);
  }
  return {
    onpaste: (event: ClipboardEvent) => read(event, event.clipboardData?.getData('text') ?? ''),
    // A phone keyboard's own clipboard types its text, all at once.
    onbeforeinput: (event: InputEvent) => {
      if (event.inputType === 'insertText' && namesIn(event.data ?? '').length > 1) read(event, event.data!);
    },
  };
}
