import { expect, test } from "vitest";
import { handle } from "../../../engine/src/index.ts";

const run = (source, more = {}) => handle({ command: "run", source, args: [5], ...more });

const calling = (name) => `
$${name} = comdat any
@guard variable for f(int)::seen = internal global i32 1
define i32 @f(int)(i32 %x) local_unnamed_addr {
  %twice = call i32 @${name}(i32 %x) #1
  br label %${name}.exit
${name}.exit: ; preds = %0
  %one = load i32, ptr @guard variable for f(int)::seen
  %sum = add i32 %twice, %one
  ret i32 %sum
}
define linkonce_odr i32 @${name}(i32 noundef %x) comdat($${name}) align 2 {
  %y = shl i32 %x, 1
  ret i32 %y
}
attributes #1 = { nounwind }
`;

test.each([
  "f(int, char)",
  "f(int) [clone .cold]",
  "(anonymous namespace)::g()",
  "Box::area() const",
  "operator<(V const&, V const&)",
  "operator%(V, V)",
  "int apply<int (*)(int), 3>(int (&) [3])",
  "f(int)::{lambda()#1}::operator()() const",
  "<T as core::ops::Add>::add",
])("the demangled name '%s' is read, alone and among prose", async (name) => {
  for (const source of [calling(name), `Why is this slow?\n\`\`\`\n${calling(name)}\`\`\`\n`]) {
    expect(await run(source)).toMatchObject({ function: "f(int)", returns: [11], diagnostics: [] });
    expect((await run(source, { function: name })).returns).toEqual([10]);
  }
});

test("valid IR that only resembles them is read as it is written", async () => {
  const source = `%"std::pair" = type { i32 }
define i32 @f(i32 %x) nounwind memory(none) { ; as a::f(int)(i32)
  ret i32 %x
}`;
  expect(await run(source)).toMatchObject({ function: "f", returns: [5], diagnostics: [] });
});

test("two symbols that demangle alike get an error that names the cause", async () => {
  const destructor = "define void @A::~A()(i32 %x) {\n ret void\n}\n";
  const { status, diagnostics } = await run(destructor + destructor);
  expect([status, diagnostics[0].message]).toEqual(["invalid", expect.stringContaining("demangling")]);
});

test.each(["wasm", "interpreter"])("the library is found without declarations or mangling, on %s", async (engine) => {
  const { status, diagnostics } = await run(
    `define void @f(int)(i64 %n) personality ptr @__gxx_personality_v0 {
  %p = call ptr @operator new(unsigned long)(i64 %n)
  %root = call float @sqrtf(float 49.0)
  store float %root, ptr %p
  %back = load float, ptr %p
  call void @operator delete(void*, unsigned long)(ptr %p, i64 %n)
  %index = fptoui float %back to i64
  call void @core[1f]::panicking::panic_bounds_check(i64 %index, i64 %n, ptr null)
  unreachable
}`,
    { engine },
  );
  expect([status, ...diagnostics.map(({ message }) => message)]).toEqual(
    expect.arrayContaining([
      "trap",
      "panicked: index out of bounds: the len is 5 but the index is 7",
      "'@__gxx_personality_v0' is not declared, so it is taken to be the library's (and 4 more like it)",
    ]),
  );
});
