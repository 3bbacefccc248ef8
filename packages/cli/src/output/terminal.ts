// Colour, and keeping a user's text from commanding the terminal.
import { styleText } from "node:util";

export type TextStyle = "bold" | "dim" | "red" | "magenta" | "cyan" | "green";
export type Paint = (style: TextStyle, text: string) => string;

export const plain: Paint = (_, text) => text;

export function paintFor(stream: NodeJS.WriteStream): Paint {
  if (!stream.isTTY || !stream.hasColors()) return plain;
  return (style, text) => styleText(style, text, { stream });
}

/** Control characters become spaces, so columns stay where they were. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");

export const printableLines = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, " ");

/** A program's output, or its code: exact for a file or a pipe. */
export function writeText(stream: NodeJS.WriteStream, text: string): void {
  stream.write(stream.isTTY ? printableLines(text) : text);
}

/** `JSON.stringify` leaves the upper range of control characters as they are. */
export function jsonLine(json: string): string {
  return `${json.replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)}\n`;
}
