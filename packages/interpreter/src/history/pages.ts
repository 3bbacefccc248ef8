// Copies of large arrays, in pages that are shared with an earlier copy wherever nothing changed.

const PAGE_WORDS = 4096;
const ZEROS = new Int32Array(PAGE_WORDS);

export type Pages = readonly Int32Array[];

function isAt(page: Int32Array, words: Int32Array, start: number, length: number): boolean {
  if (page.length !== length) return false;
  for (let at = 0; at < length; at++) if (page[at] !== words[start + at]) return false;
  return true;
}

/** Of the first `bytes` of a buffer. */
export function savePages(buffer: ArrayBufferLike, bytes: number, earlier: Pages = []): Pages {
  const words = new Int32Array(buffer, 0, Math.ceil(bytes / 4));
  const pages: Int32Array[] = [];
  for (let start = 0; start < words.length; start += PAGE_WORDS) {
    const length = Math.min(PAGE_WORDS, words.length - start);
    const shared = earlier[pages.length] ?? ZEROS;
    pages.push(isAt(shared, words, start, length) ? shared : words.slice(start, start + length));
  }
  return pages;
}

export function restorePages(buffer: ArrayBufferLike, pages: Pages): void {
  const words = new Int32Array(buffer);
  pages.forEach((page, index) => words.set(page, index * PAGE_WORDS));
}

/** Those that the earlier copy does not hold already. */
export function addedBytes(pages: Pages, earlier: Pages = []): number {
  return pages.reduce((sum, page, index) => sum + 8 + (page === (earlier[index] ?? ZEROS) ? 0 : page.byteLength), 0);
}
