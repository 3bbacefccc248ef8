// "Did you mean ...?"

/** A module with thousands of errors must not compare each with thousands of names. */
const MOST_CANDIDATES = 1000;
const MOST_OFFERED = 3;

/** Whether one character was added, dropped or changed, or two neighbours were swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const agreeAfter = (inA: number, inB: number): boolean => a.slice(same + inA) === b.slice(same + inB);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same] && agreeAfter(2, 2);
  return isSwap || agreeAfter(1, 0) || agreeAfter(0, 1) || agreeAfter(1, 1);
}

/** The end of a message that offers the known words near this one, or nothing if there are none. */
export function didYouMean(word: string, known: Iterable<string>, sigil = ""): string {
  if (word.length < 3) return "";
  const near: string[] = [];
  let compared = 0;
  for (const candidate of known) {
    if (isOneSlipApart(word, candidate)) near.push(`'${sigil}${candidate}'`);
    if (++compared === MOST_CANDIDATES || near.length === MOST_OFFERED) break;
  }
  return near.length > 0 ? `; did you mean ${near.join(" or ")}?` : "";
}
