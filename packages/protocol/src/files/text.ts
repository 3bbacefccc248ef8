// The text of a user's file: UTF-8, unless a byte-order mark says that it is UTF-16.
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? undefined);
    yield decoder.decode(chunk, { stream: true });
  }
}
