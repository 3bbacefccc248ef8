// `phiddle batch`: one JSON reply a line for each JSON request a line.
import { once } from "node:events";
import { decodeStream, MAX_MEGABYTES } from "@phiddle/protocol/files";
import { refusal } from "@phiddle/protocol";
import { EngineThread } from "./engine-thread.ts";
import { jsonLine } from "./output/terminal.ts";

export async function batch(): Promise<void> {
  const engine = new EngineThread();
  for await (const line of readLines(decodeStream(process.stdin))) {
    const reply =
      line === undefined
        ? JSON.stringify(refusal("limit", `the request is longer than ${MAX_MEGABYTES.json} MB`))
        : await engine.ask(line);
    if (!process.stdout.write(jsonLine(reply))) await once(process.stdout, "drain");
  }
  await engine.close();
}

/** Yields `undefined` for a line that is too long. `node:readline` would throw there, and it splits at U+2028 too. */
async function* readLines(input: AsyncIterable<string>): AsyncGenerator<string | undefined> {
  let pieces: string[] = [];
  let length = 0;
  const fits = (): boolean => length <= MAX_MEGABYTES.json * 2 ** 20;
  const add = (piece: string): void => {
    length += piece.length;
    if (fits()) pieces.push(piece);
  };
  const take = (): string | undefined => {
    const line = fits() ? pieces.join("") : undefined;
    pieces = [];
    length = 0;
    return line;
  };
  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
      add(chunk.slice(start, end));
      yield take();
      start = end + 1;
    }
    add(chunk.slice(start));
  }
  if (length > 0) yield take();
}
