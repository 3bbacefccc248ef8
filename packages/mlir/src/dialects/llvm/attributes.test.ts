import { expect, test } from "vitest";
import { buffer, firstError, interpret } from "../../../test/run.ts";

const ALIASES = `#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#char = #llvm.tbaa_type_desc<id = "char", members = {<#llvm.tbaa_root<id = "C">, 0>}>
#int = #llvm.tbaa_type_desc<id = "int", members = {<#char, 0>}>
#asInt = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#asLong = #llvm.tbaa_tag<base_type = #int, access_type = <id = "long", members = {<#char, 0>}>, offset = 0>`;

/** `@g` gets a pointer to one `i32` twice, null, and 7. It writes through the first and reads through the second. */
const PROGRAM = `${ALIASES}
llvm.func @main() -> i32 {
  %seven = llvm.mlir.constant(7 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %null = llvm.mlir.zero : !llvm.ptr
  %cell = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %r = llvm.call CALL @g(%cell, %cell, %null, %seven) : (!llvm.ptr, !llvm.ptr, !llvm.ptr ARGUMENT, i32) -> i32
  llvm.return %r : i32
}
llvm.func @g(%to: !llvm.ptr TO, %from: !llvm.ptr, %null: !llvm.ptr NULL, %x: i32 X) -> (i32 RESULT) FUNCTION {
  %true = llvm.mlir.constant(true) : i1
  llvm.intr.assume %true BUNDLES : i1
  llvm.store %x, %to STORE : i32, !llvm.ptr
  %y = llvm.load %from LOAD : !llvm.ptr -> i32
  llvm.return %y : i32
}`;

const fill = (holes: Record<string, string>): string =>
  PROGRAM.replace(/\b[A-Z]+(?= |,|\))/g, (hole) => holes[hole] ?? "");

async function outcomeOf(source: string, args: unknown[] = []): Promise<unknown> {
  const { status, returns, diagnostics } = await interpret(source, args);
  return status === "ok" ? returns[0] : `${status}: ${diagnostics[0]!.message}`;
}

const ub = (words: string): unknown => expect.stringMatching(`^ub: .*${words}`);
const effects = (argument: string): string =>
  `attributes {memory_effects = #llvm.memory_effects<other = none, argMem = ${argument}, inaccessibleMem = none>}`;

test.each<[Record<string, string>, unknown]>([
  [{}, 7],
  [{ TO: "{llvm.nonnull, llvm.writeonly, llvm.align = 4, llvm.dereferenceable = 4, llvm.inreg}" }, 7],
  [{ TO: "{llvm.noalias}" }, ub("noalias")],
  [{ TO: "{llvm.readonly}" }, ub("readonly")],
  [{ TO: "{llvm.dereferenceable = 8}" }, ub("dereferenceable")],
  [{ NULL: "{llvm.nonnull, llvm.noundef}" }, ub("noundef")],
  [{ ARGUMENT: "{llvm.nonnull, llvm.noundef}" }, ub("noundef")],
  [{ X: "{llvm.range = #llvm.constant_range<i32, -1, 8>}" }, 7],
  [{ X: "{llvm.range = #llvm.constant_range<i32, -1, 7>}" }, "poison"],
  [{ RESULT: "{llvm.range = #llvm.constant_range<i32, 0, 7>}" }, "poison"],
  [{ FUNCTION: effects("readwrite") }, 7],
  [{ FUNCTION: effects("read") }, ub("memory")],
  [{ FUNCTION: 'attributes {passthrough = ["noinline", ["a", "b"], "noreturn"]}' }, ub("noreturn")],
  [{ CALL: "fastcc" }, ub("calling convention")],
  [{ CALL: "tail" }, ub("tail")],
  [{ BUNDLES: '["nonnull"(%to : !llvm.ptr), "cold"()]' }, 7],
  [{ BUNDLES: '["nonnull"(%null : !llvm.ptr)]' }, ub("nonnull")],
  [{ STORE: "{alias_scopes = [#scope]}", LOAD: "{noalias_scopes = [#scope]}" }, ub("noalias")],
  [{ STORE: "{tbaa = [#asInt]}", LOAD: "{tbaa = [#asInt]}" }, 7],
  [{ STORE: "{tbaa = [#asInt]}", LOAD: "{tbaa = [#asLong]}" }, ub("long")],
])("with %j", async (holes, expected) => {
  expect(await outcomeOf(fill(holes))).toEqual(expected);
});

test("they hold for a memref of a 'func.func' that is passed as a bare pointer", async () => {
  const source = `func.func @f(%m: memref<i32> {llvm.readonly}, %x: i32) {
    memref.store %x, %m[] : memref<i32>
    return
  }`;
  expect(await outcomeOf(source, [buffer("i32", [], [1]), 2])).toEqual(ub("readonly"));
});

test("an attribute of the wrong form is an error", async () => {
  expect(await firstError(fill({ TO: "{llvm.align = 3}" }))).toContain("'llvm.align' attribute of the wrong form");
});
