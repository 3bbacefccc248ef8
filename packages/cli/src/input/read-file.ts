// Reads a file or standard input, and no more of it than its limit.
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { checkFileSize, type FileKind } from "@phiddle/protocol/files";

/** `-` is standard input. A pipe has no size to ask for, so bytes are counted as they come too. */
export async function readBytes(path: string, kind: FileKind): Promise<Uint8Array> {
  if (path !== "-") checkFileSize(kind, (await stat(path)).size);
  const stream: AsyncIterable<Buffer> =
    path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkFileSize(kind, size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
