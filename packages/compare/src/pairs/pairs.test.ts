import type { CompareOptions } from "@phiddle/protocol";
import { describe, expect, it } from "vitest";
import { chooseEntryPoint } from "../../../harness/src/entry-point.ts";
import { failure } from "../../../source/src/diagnostics.ts";
import { findPairs, resolvePair } from "./index.ts";

const define = (name: string, result = 0, checks = ""): string =>
  `define i32 @${name}(i32 %x) {\n${checks}  ret i32 ${result}\n}\n`;
const checked = (name: string, line: string, prefix = "CHECK"): string =>
  define(name, 0, `; ${prefix}-LABEL: @${name}(\n; ${prefix}-NEXT: ${line}\n`);
const dump = (title: string, body: string): string => `; *** IR Dump ${title} ***\n${body}`;

function titles(source: string): Record<string, string[]> {
  const { groups } = findPairs({ source });
  return Object.fromEntries(groups.map(({ title, pairs }) => [title, pairs.map((pair) => pair.title)]));
}

/** The name and the last instruction of each side. */
function sidesOf(request: CompareOptions): string[] {
  return resolvePair(request).requests.map((side) => {
    const { fn, document } = chooseEntryPoint(side);
    const { start, end } = fn.instructions().at(-1)!.origin!;
    return `${fn.name}: ${document.text.slice(start, end)}`;
  });
}

function refusalOf(request: CompareOptions): unknown {
  try {
    return resolvePair(request);
  } catch (error) {
    const { status, diagnostics } = failure(request.source, error);
    return [status, diagnostics[0]!.line, diagnostics[0]!.message];
  }
}

describe("names", () => {
  it("pairs src with tgt, under any common prefix or suffix", () => {
    const source = ["src", "tgt", "tgt_a", "src_a", "b.src", "b.tgt", "src_c"].map((name) => define(name)).join("");
    expect(titles(source)).toEqual({ "@src and @tgt": ["@src → @tgt", "@src_a → @tgt_a", "@b.src → @b.tgt"] });
    expect(sidesOf({ source, function: "tgt_a" })).toEqual(["src_a: ret i32 0", "tgt_a: ret i32 0"]);
  });

  it("pairs the only two functions if they have one signature", () => {
    expect(titles(define("a") + define("b"))).toEqual({ "The two functions": ["@a → @b"] });
    expect(titles(`${define("a")}define void @b() {\n  ret void\n}`)).toEqual({});
  });

  it.each([
    [define("tgt") + define("src", 1), "src: ret i32 1"],
    [define("other") + define("tgt", 2), "tgt: ret i32 2"],
    [define("only", 3), "only: ret i32 3"],
  ])("finds the counterpart in a second text", (source, expected) => {
    expect(sidesOf({ source: define("src"), against: { source } })[1]).toBe(expected);
  });

  it("says what can be compared when there is no pair, and never throws for a list", () => {
    expect(refusalOf({ source: define("f") })).toEqual(["invalid", 1, expect.stringContaining("nothing to compare")]);
    expect(findPairs({ source: "" })).toMatchObject({ status: "invalid", groups: [] });
  });
});

it("gives a stage of the optimiser as LLVM text", () => {
  const source =
    "func.func @f() -> i32 {\n  %a = arith.constant 3 : i32\n  %b = arith.muli %a, %a : i32\n  return %b : i32\n}";
  expect(sidesOf({ source, language: "mlir", against: { stage: -1 } })[1]).toBe("f: ret i32 9");
});

describe("CHECK lines", () => {
  const source = checked("f", "ret i32 1") + checked("g", "ret i32") + checked("h", "ret i32 2", "AVX");

  it("lists a group for each prefix, with partial functions too", () => {
    expect(titles(source)).toEqual({ "CHECK lines": ["@f", "@g"], "AVX lines": ["@h"] });
  });

  it("finds the prefix of a function, in a paste with a page's text and margins", () => {
    const paste = `Raw Blame History\n${source.replace(/^ *(.+)$/gm, "| $1 | |")}`;
    expect(sidesOf({ source: paste, function: "h", against: "checks" })).toEqual(["h: ret i32 0", "h: ret i32 2"]);
  });

  it("refuses lines that are no instructions at their line, and names the prefixes of a function", () => {
    expect(refusalOf({ source, function: "g" })).toEqual(["unsupported", 8, expect.stringContaining("second text")]);
    expect(refusalOf({ source, function: "h", prefix: "SSE" })).toContain(
      "'@h' has no SSE lines; its prefixes are AVX",
    );
  });

  it.each(["-mtriple=wasm32", '-data-layout="e-p:32:32"'])("gives both sides the layout of %s", (flag) => {
    const { requests: sides } = resolvePair({ source: `; RUN: opt ${flag} %s | FileCheck %s\n${source}` });
    expect(sides.map((side) => chooseEntryPoint(side).fn.module.layout.pointerSize)).toEqual([4, 4]);
  });

  it("refuses those of MLIR", () => {
    const mlir = "\n// CHECK-LABEL: func @f\nfunc.func @f() {\n  return\n}";
    expect(titles(mlir)).toEqual({ "CHECK lines": ["@f"] });
    expect(refusalOf({ source: mlir })).toEqual(["unsupported", 2, expect.stringContaining("second text")]);
  });
});

describe("logs", () => {
  it("pairs the versions around each pass that changed a function", () => {
    const source = [
      dump("After A on [module]", define("f", 1) + define("g", 1)),
      dump("After B on f", `; a comment\n${define("f", 1)}`),
      dump("After C on g", define("g", 2)),
      dump("After D on f omitted because no change", ""),
      dump("After E on loop %l in function f", "; Loop:\nl:\n  br label %l\n"),
      dump("After F on f", define("f", 3)),
    ].join("");
    expect(titles(source)).toEqual({ "Passes of the log": ["C on @g", "F, or a loop pass before it, on @f"] });
    expect(sidesOf({ source, function: "f" })).toEqual(["f: ret i32 1", "f: ret i32 3"]);
  });

  it("charges a change to the earlier pass if dumps come before passes", () => {
    const source = dump("Before A on f", define("f", 1)) + dump("Before B on f", define("f", 2));
    expect(titles(source)).toEqual({ "Passes of the log": ["A on @f"] });
  });

  it("looks into the modules of an MLIR log", () => {
    const version = (pass: string, value: number): string =>
      `// -----// IR Dump After ${pass} //----- //\nmodule {\n  func.func @f() -> i32 {\n` +
      `    %c = arith.constant ${value} : i32\n    return %c : i32\n  }\n}\n`;
    const source = version("CSE (cse)", 1) + version("SCCP (sccp)", 1) + version("Inliner (inline)", 2);
    expect(titles(source)).toEqual({ "Passes of the log": ["Inliner (inline) on @f"] });
  });
});
