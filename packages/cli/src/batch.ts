// `phiddle batch`: one JSON reply a line for each JSON request a line.
import { once } from "node:events";
import { refusal } from "@phiddle/engine/protocol";
import { EngineThread } from "./engine-thread.ts";
import { jsonLine } from "./terminal.ts";

/** Below the longest string that V8 can hold. */
const MAX_LINE_MB = 500;
const NEWLINE = 0x0a;

export async function batch(): Promise<void> {
  const engine = new EngineThread();
  for await (const line of readLines(process.stdin)) {
    const reply =
      line === undefined
        ? JSON.stringify(refusal("limit", `the request is longer than ${MAX_LINE_MB} MB`))
        : await engine.ask(line);
    if (!process.stdout.write(jsonLine(reply))) await once(process.stdout, "drain");
  }
  await engine.close();
}

/** Yields `undefined` for a line that is too long. `node:readline` would throw there, and it splits at U+2028 too. */
async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<string | undefined> {
  let pieces: Buffer[] = [];
  let length = 0;
  const fits = (): boolean => length <= MAX_LINE_MB * 2 ** 20;
  const add = (piece: Buffer): void => {
    length += piece.length;
    if (fits()) pieces.push(piece);
  };
  const take = (): string | undefined => {
    const line = fits() ? Buffer.concat(pieces).toString() : undefined;
    pieces = [];
    length = 0;
    return line;
  };
  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield take();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  if (length > 0) yield take();
}
