// "Did you mean ...?"

const LONGEST_COMPARED = 64;

/** Insertions, deletions, changes and swaps of neighbours each count one. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const above = rows[i - 1]!;
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const change = above[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swap = j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2]![j - 2]! + 1 : Infinity;
      row.push(Math.min(above[j]! + 1, row[j - 1]! + 1, change, swap));
    }
    rows.push(row);
  }
  return rows[a.length]![b.length]!;
}

/** The end of a message that offers the nearest known words, or nothing if none is near. */
export function didYouMean(word: string, known: Iterable<string>, sigil = ""): string {
  if (word.length < 3 || word.length > LONGEST_COMPARED) return "";
  let least = word.length > 5 ? 2 : 1;
  let nearest: string[] = [];
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) > least) continue;
    const distance = editDistance(word, candidate);
    if (distance > least || distance === 0) continue;
    if (distance < least) [least, nearest] = [distance, []];
    nearest.push(`'${sigil}${candidate}'`);
  }
  return nearest.length > 0 ? `; did you mean ${nearest.slice(0, 3).join(" or ")}?` : "";
}
