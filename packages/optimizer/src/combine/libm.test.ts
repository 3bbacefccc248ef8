import { expect, test } from "vitest";
import { optimized, pointer } from "../../test/harness.ts";

const mapping = (type: string, body: string, declarations: string): string => `
  ${declarations}
  define void @f(ptr %in, ptr %out, i32 %n) {
  entry:
    br label %loop
  loop:
    %i = phi i32 [0, %entry], [%next, %loop]
    %from = getelementptr inbounds ${type}, ptr %in, i32 %i
    %to = getelementptr inbounds ${type}, ptr %out, i32 %i
    %x = load ${type}, ptr %from
    ${body}
    store ${type} %y, ptr %to
    %next = add nsw i32 %i, 1
    %more = icmp slt i32 %next, %n
    br i1 %more, label %loop, label %done
  done:
    ret void
  }`;

test.each([
  ["float", "expm1f", 1],
  ["double", "expm1", 1],
  ["float", "erff", 1],
  ["double", "erf", 1],
  ["float", "cosf", 1],
  ["float", "hypotf", 2],
  ["double", "hypot", 2],
  ["double", "pow", 2],
])("a loop of %s that calls %s is vectorised, and keeps its bits", (type, name, arity) => {
  const [params, args] = arity === 1 ? [type, `${type} %x`] : [`${type}, ${type}`, `${type} 10.0, ${type} %x`];
  const result = optimized(mapping(type, `%y = call ${type} @${name}(${args})`, `declare ${type} @${name}(${params})`));
  expect(result.text).toMatch(/call <\d+ x \w+> @llvm\./);
  result.expectSameInWasmOn([pointer(0), pointer(1), 43], [pointer(0), pointer(0, 8), 9]);
});

test.each([
  ["defines", "define float @expf(float %x) { ret float %x }", "expf"],
  ["declares with other types", "declare float @exp(float)", "exp"],
])("a function that the program %s is not taken for libm's", (_, declaration, name) => {
  const { text } = optimized(mapping("float", `%y = call float @${name}(float %x)`, declaration), ["instcombine"]);
  expect(text).toContain(`@${name}(`);
});

test("a call on a constant is folded", () => {
  const { text } = optimized(`declare double @exp2(double)
    define double @f() { %y = call double @exp2(double 3.0)  ret double %y }`);
  expect(text).toContain("ret double 8.0");
});

test("a function under a condition is not computed needlessly", () => {
  const { text } = optimized(`define float @f(float %x, i1 %isRare) {
    entry:
      br i1 %isRare, label %rare, label %done
    rare:
      %power = call float @llvm.exp.f32(float %x)
      br label %done
    done:
      %y = phi float [%x, %entry], [%power, %rare]
      ret float %y
    }`);
  expect(text).toContain("br i1 %isRare");
});
