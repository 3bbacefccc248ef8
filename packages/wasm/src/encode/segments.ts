// Static data, in no more segments than engines take.

const MAX_SEGMENTS = 100_000;

export interface Segment {
  readonly address: number;
  readonly bytes: Uint8Array;
}

const endOf = ({ address, bytes }: Segment): number => address + bytes.length;

function join(group: readonly Segment[]): Segment {
  const { address } = group[0]!;
  const bytes = new Uint8Array(endOf(group.at(-1)!) - address);
  for (const segment of group) bytes.set(segment.bytes, segment.address - address);
  return { address, bytes };
}

/** Joins close neighbours. The gaps that remain are so wide that there is no room for too many of them. */
export function packSegments(segments: readonly Segment[]): Segment[] {
  const sorted = segments.filter(({ bytes }) => bytes.length > 0).toSorted((a, b) => a.address - b.address);
  if (sorted.length <= MAX_SEGMENTS) return sorted;
  const leastGap = endOf(sorted.at(-1)!) / MAX_SEGMENTS;
  const groups: Segment[][] = [];
  for (const segment of sorted) {
    const group = groups.at(-1);
    if (group && segment.address - endOf(group.at(-1)!) < leastGap) group.push(segment);
    else groups.push([segment]);
  }
  return groups.map(join);
}
