// The text of an operation, cut down to what a reader of the graph wants.
import type { Origin } from "@phiddle/ir";

const MAX_LENGTH = 600;
/** Each pattern below matches a string first and keeps it, so that nothing inside quotes is taken for noise. */
const STRING = String.raw`("[^"]*")`;
const COMMENT = new RegExp(String.raw`${STRING}|(?:;|//).*`, "g");
const SPACE = new RegExp(String.raw`${STRING}|\s+`, "g");
const NOISE = new RegExp(
  [
    STRING,
    String.raw`,? align \d+\b`,
    String.raw`, ![\w.]+ !(?:\d+|\w*[({]).*`,
    String.raw` #\d+\b`,
    String.raw` noundef\b`,
    String.raw` loc\(.*`,
    // What is left of a generic op whose regions follow.
    String.raw` ?\($`,
  ].join("|"),
  "g",
);

/** Positions stay as they were. */
export const withoutComments = (text: string): string =>
  text.replace(COMMENT, (comment, quoted?: string) => quoted ?? " ".repeat(comment.length));

export function wordingOf({ start, end }: Origin, text: string): string {
  const wording = withoutComments(text.slice(start, Math.min(end, start + MAX_LENGTH)))
    .replace(SPACE, (_, quoted?: string) => quoted ?? " ")
    .replace(NOISE, "$1")
    .trim();
  return end - start > MAX_LENGTH ? `${wording}…` : wording;
}
