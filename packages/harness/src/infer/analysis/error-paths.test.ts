import { expect, test } from "vitest";
import { handle } from "../../../../engine/src/index.ts";

/** A scalar loop over `%n` floats, or `detour` instead if `condition` holds. */
const withDetour = (condition: string, detour: string): string => `
@message = constant [9 x i8] c"no input\\00"
declare void @missing(ptr)
define void @f(ptr %p, i64 %n) {
entry:
  call void @kernel(ptr %p, i64 %n)
  ret void
}
define void @kernel(ptr %p, i64 %n) {
entry:
  %first = load float, ptr %p
  %isTaken = ${condition}
  br i1 %isTaken, label %detour, label %body
detour:
  ${detour}
body:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %at = getelementptr float, ptr %p, i64 %i
  store float 1.0, ptr %at
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %body, label %done
done:
  ret void
}
define void @raise() {
  call void @missing(ptr null)
  unreachable
}`;

const run = (source: string) => handle({ command: "run", function: "f", source });
const [LONG, LONGER, NEGATIVE] = ["icmp sge i64 %n, 4", "icmp sge i64 %n, 64", "fcmp olt float %first, 0.1"];
const VECTORS = 'call void asm "vzeroupper", ""()\n br label %done';
const CALL = "call void @missing(ptr %p)\n br label %done";

test.each([
  [LONG, VECTORS],
  [LONGER, VECTORS],
  [LONGER, CALL],
  [NEGATIVE, CALL],
])("inputs do not dodge the work behind '%s': %j", async (condition, detour) => {
  expect((await run(withDetour(condition, detour))).status).toBe("unsupported");
});

test.each([
  "call void @missing(ptr %p)\n unreachable",
  "call void @raise()\n br label %done",
  "call void @missing(ptr @message)\n br label %done",
])("inputs avoid a path that only reports an error: %j", async (detour) => {
  for (const condition of [LONG, NEGATIVE]) expect((await run(withDetour(condition, detour))).status).toBe("ok");
});
