// Copies of large arrays, in pages that are shared with an earlier copy wherever nothing changed.
import { viewOf } from "../slabs.ts";

const PAGE_WORDS = 4096;
const ZEROS = new Int32Array(PAGE_WORDS);

export type Pages = readonly Int32Array[];

function isAt(page: Int32Array, words: Int32Array, start: number, length: number): boolean {
  if (page.length !== length) return false;
  for (let at = 0; at < length; at++) if (page[at] !== words[start + at]) return false;
  return true;
}

/** Of the first `bytes` of an array. */
export function savePages(array: ArrayBufferView, bytes: number, earlier: Pages = []): Pages {
  const words = viewOf(Int32Array, array).subarray(0, Math.ceil(bytes / 4));
  const pages: Int32Array[] = [];
  for (let start = 0; start < words.length; start += PAGE_WORDS) {
    const length = Math.min(PAGE_WORDS, words.length - start);
    const shared = earlier[pages.length] ?? ZEROS;
    pages.push(isAt(shared, words, start, length) ? shared : words.slice(start, start + length));
  }
  return pages;
}

export function restorePages(array: ArrayBufferView, pages: Pages): void {
  const words = viewOf(Int32Array, array);
  pages.forEach((page, index) => words.set(page, index * PAGE_WORDS));
}

/** Those that the earlier copy does not hold already. */
export function addedBytes(pages: Pages, earlier: Pages = []): number {
  return pages.reduce((sum, page, index) => sum + 8 + (page === (earlier[index] ?? ZEROS) ? 0 : page.byteLength), 0);
}
