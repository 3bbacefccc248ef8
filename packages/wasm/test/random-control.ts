// Random control flow, irreducible too. Each block mixes and permutes a few values, and all runs end with their fuel.
import type { Random } from "./random.ts";

const CARRIED = [0, 1, 2];

/** With `isReducible`, the only edges back go to the first block or to the block itself. */
export function randomControl(random: Random, count: number, isReducible: boolean): string {
  const blocks = Array.from({ length: count }, (_, index) => index);
  const pickTarget = (from: number) =>
    isReducible ? random.pick([0, from, ...blocks.slice(from + 1, from + 4)]) : random.below(count);
  const targets = blocks.map((from) => Array.from({ length: random.pick([1, 2, 2, 2, 6]) }, () => pickTarget(from)));
  const passed = blocks.map((block) =>
    CARRIED.map(() => random.pick([`%sum${block}`, ...CARRIED.map((k) => `%x${block}.${k}`)])),
  );

  function phi(to: number, first: string, valueFrom: (block: number) => string): string {
    const entries = blocks.flatMap((from) =>
      targets[from]!.filter((each) => each === to).map(() => `[${valueFrom(from)}, %t${from}]`),
    );
    if (to === 0) entries.push(`[${first}, %entry]`);
    return entries.length > 0 ? `phi i32 ${entries.join(", ")}` : "add i32 0, 0";
  }

  function terminator(block: number): string {
    const [first, ...rest] = targets[block]!.map((target) => `label %b${target}`);
    if (rest.length === 0) return `br ${first}`;
    if (rest.length === 1) return `%c${block} = icmp ult i32 %k${block}, 4\nbr i1 %c${block}, ${first}, ${rest[0]}`;
    const cases = rest.map((label, index) => `i32 ${index === 0 ? random.pick([0, 7, 1000]) : index + 1}, ${label}`);
    return `switch i32 %k${block}, ${first} [${cases.join(" ")}]`;
  }

  const bodies = blocks.map(
    (b) => `b${b}:
      %fuel${b} = ${phi(b, "60", (from) => `%left${from}`)}
      ${CARRIED.map((k) => `%x${b}.${k} = ${phi(b, `${k + 3}`, (from) => passed[from]![k]!)}`).join("\n")}
      %slot${b} = getelementptr i32, ptr %out, i32 %fuel${b}
      %left${b} = sub i32 %fuel${b}, 1
      %mix${b} = mul i32 %x${b}.${random.pick(CARRIED)}, 1103515245
      %more${b} = xor i32 %mix${b}, %seed
      %sum${b} = add i32 %more${b}, %left${b}
      %seen${b} = add i32 %x${b}.${random.pick(CARRIED)}, ${b}
      store i32 %seen${b}, ptr %slot${b}
      %done${b} = icmp eq i32 %left${b}, 0
      br i1 %done${b}, label %exit, label %t${b}
    t${b}:
      %k${b} = lshr i32 %sum${b}, 29
      ${terminator(b)}`,
  );
  return `define void @f(ptr %in, ptr %out) {
    entry:
      %seed = load i32, ptr %in
      br label %b0
    ${bodies.join("\n")}
    exit:
      %last = phi i32 ${blocks.map((b) => `[${passed[b]![0]}, %b${b}]`).join(", ")}
      store i32 %last, ptr %out
      ret void
    }`;
}
