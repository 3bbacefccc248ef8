// Colour, and keeping a user's text from commanding the terminal.
import { styleText } from "node:util";

export type Style = "bold" | "dim" | "red" | "magenta" | "cyan" | "green";
export type Paint = (style: Style, text: string) => string;

export const plain: Paint = (_, text) => text;

export function paintFor(stream: NodeJS.WriteStream): Paint {
  if (!stream.isTTY || !stream.hasColors()) return plain;
  return (style, text) => styleText(style, text, { stream });
}

/** Control characters become spaces, so columns stay where they were. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");
