// A snapshot in a URL's fragment: `#v1.LENGTH.DATA`. The data is gzip, which brings a CRC-32, in base64url.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import {
  checkVersion,
  formatSnapshot,
  parseSnapshot,
  type Snapshot,
  SNAPSHOT_VERSION,
  SnapshotError,
} from "./snapshot.ts";

const MAX_MEGABYTES = 64;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
/** Firefox opens no address that is much longer. */
const MAX_CHARACTERS = 1_000_000;
/** Chat tools and mail often cut off what is longer. */
export const LONG_LINK_CHARACTERS = 4000;

export const isLinkFragment = (fragment: string): boolean => /^#v(?:\d|$)/.test(fragment);

/** With its `#`. Throws a `SnapshotError` if no browser would open it. */
export async function encodeFragment(snapshot: Snapshot): Promise<string> {
  const json = new Blob([formatSnapshot(snapshot)]);
  if (json.size <= MAX_BYTES) {
    const zipped = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
    const length = Math.ceil((zipped.byteLength * 4) / 3);
    if (length <= MAX_CHARACTERS) {
      return `#v${SNAPSHOT_VERSION}.${length}.${toBase64url(new Uint8Array(zipped))}`;
    }
  }
  throw new SnapshotError("This is too large for a link. Save it as a file instead.");
}

/** What follows the data is passed over, such as the full stop of a sentence. Throws a `SnapshotError`. */
export async function decodeFragment(fragment: string): Promise<Snapshot> {
  checkVersion(Number(/^#v(\d+)/.exec(fragment)?.[1] ?? SNAPSHOT_VERSION), "link");
  if (/^#v(?:1(?:\.\d*)?)?$/.test(fragment)) throw new SnapshotError("This link is cut off: only its start arrived.");
  const header = /^#v1\.(\d+)\./.exec(fragment);
  if (!header) throw new SnapshotError("This link is damaged: it does not begin as Phiddle's links do.");

  const length = Number(header[1]);
  const data = fragment.slice(header[0].length, header[0].length + length);
  if (data.length < length) {
    throw new SnapshotError(`This link is cut off: only ${data.length} of its ${length} characters of data arrived.`);
  }
  const json = await inflate(data).catch((error) => {
    if (error instanceof SnapshotError) throw error;
    throw new SnapshotError("This link is damaged: its data does not match its checksum.");
  });
  return parseSnapshot(json, "link");
}

async function inflate(data: string): Promise<string> {
  const zipped = new Blob([fromBase64url(data)]);
  const reader = zipped.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: BlobPart[] = [];
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    if (bytes > MAX_BYTES) {
      await reader.cancel();
      throw new SnapshotError(`This link inflates past the size limit of ${MAX_MEGABYTES} MB.`);
    }
    chunks.push(chunk.value);
  }
  return new Blob(chunks).text();
}
