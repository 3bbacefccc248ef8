// Sources for the tests to paste.

export const constant = (name: string, value: number) => `define i32 @${name}() {\n  ret i32 ${value}\n}\n`;

/** `@chain`, whose blocks lead straight from `b0` to `b<last>`. */
export function chain(last: number): string {
  const blocks = Array.from({ length: last }, (_, index) => `b${index}: br label %b${index + 1}`);
  return `define void @chain() {\n${blocks.join("\n")}\nb${last}: ret void\n}`;
}

/** One dump of a pass log, of a function named `@f`. */
export const dump = (pass: string, code: string) => `; *** IR Dump After ${pass} on f ***\n${code}`;

export const SCALE_AMID_PROSE = `Here is the kernel that I was asking about.

define void @scale(float* noalias %out, float** noalias %params) {
entry:
  %in = load float*, float** %params
  %slot = getelementptr float*, float** %params, i64 1
  %scalar = load float*, float** %slot
  %factor = load float, float* %scalar
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr float, float* %in, i64 %i
  %to = getelementptr float, float* %out, i64 %i
  %x = load float, float* %from
  %y = fmul float %x, %factor
  store float %y, float* %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 64
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
`;

export const TWO_FUNCTIONS = `define i32 @triple(i32 %n) {
  %r = mul i32 %n, 3
  ret i32 %r
}

define <4 x i32> @double(<4 x i32> %v) {
  %r = add <4 x i32> %v, %v
  ret <4 x i32> %r
}
`;

export const UNDEFINED_VALUE = `define i32 @broken(i32 %a) {
  %sum = add i32 %a, %missing
  ret i32 %sum
}
`;

export const READS_PAST_THE_END = `@table = global [4 x i32] [i32 1, i32 2, i32 3, i32 4]

define i32 @main() {
  %past = getelementptr i32, ptr @table, i64 4
  %value = load i32, ptr %past
  ret i32 %value
}
`;

export const ENDLESS = `define void @spin() {
entry:
  br label %again
again:
  br label %again
}
`;

export const GREETING = `@format = constant [15 x i8] c"<b>%d</b> ok!\\0A\\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
  call i32 (ptr, ...) @printf(ptr @format, i32 42)
  ret i32 0
}
`;
