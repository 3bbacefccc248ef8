// The banners of a pass dump, such as `; *** IR Dump After SROAPass on f ***`, which divide it into dumps.
import type { Entity } from "./entities.ts";
import { headOf, type Line } from "./lines.ts";

export const BANNER_WORDS = "IR Dump";
const BANNER = /^[\s;/*#-]*IR Dump (?:After|Before|At)\b/;
const DECORATION = /[\s;/*#:-]/;

export interface Dump {
  /** `After SROAPass on f` */
  readonly title: string;
  /** Where the next banner begins. */
  readonly end: number;
}

export const isBanner = ({ text }: Line): boolean => text.includes(BANNER_WORDS) && BANNER.test(text);

function titleOf({ text }: Line): string {
  const title = headOf(text).replace(/^.*?IR Dump /, "");
  return title.slice(0, title.split("").findLastIndex((character) => !DECORATION.test(character)) + 1);
}

/** The dumps that print a function or a module. A dump of one loop, or of machine code, has nothing to run. */
export function listDumps(lines: readonly Line[], entities: readonly Entity[]): Dump[] {
  const heads = new Set(
    entities.filter(({ kind }) => kind === "function" || kind === "module").map(({ first }) => first),
  );
  const marks = lines.filter((line) => heads.has(line) || isBanner(line));
  const banners = [...marks.entries()].filter(([, line]) => !heads.has(line));
  return banners.flatMap(([place, banner], index) =>
    heads.has(marks[place + 1] ?? banner)
      ? [{ title: titleOf(banner), end: banners[index + 1]?.[1].start ?? Infinity }]
      : [],
  );
}
