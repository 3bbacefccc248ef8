// Times a kernel's first call against its later ones, as the page runs it: V8 starts in its baseline tier.
import { commands } from "../support/engine.ts";
import { requireOk } from "../support/figures.ts";

const TRIES = 5;

/** The seed makes each module new to V8, which remembers those that it has optimised. */
const kernel = (seed: number): string => `define i32 @mix(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <4 x i32> [ splat (i32 ${seed}), %entry ], [ %added, %loop ]
  %lane = insertelement <4 x i32> poison, i32 %i, i32 0
  %lanes = shufflevector <4 x i32> %lane, <4 x i32> poison, <4 x i32> zeroinitializer
  %scaled = mul <4 x i32> %lanes, <i32 3, i32 5, i32 7, i32 11>
  %shifted = lshr <4 x i32> %scaled, splat (i32 3)
  %mixed = xor <4 x i32> %shifted, %scaled
  %added = add <4 x i32> %sum, %mixed
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  %result = extractelement <4 x i32> %added, i32 3
  ret i32 %result
}`;

const timeCall = (source: string): number =>
  requireOk(commands.viewRun({ source, args: [20_000_000], engine: "wasm" }, { warmsUp: true })).milliseconds!;

for (let seed = 0; seed < TRIES; seed++) {
  const first = timeCall(kernel(seed));
  const later = Math.min(...Array.from({ length: 3 }, () => timeCall(kernel(seed))));
  console.log(
    `first call ${first.toFixed(1)} ms, best later call ${later.toFixed(1)} ms: ${(first / later).toFixed(2)} times as long`,
  );
}
