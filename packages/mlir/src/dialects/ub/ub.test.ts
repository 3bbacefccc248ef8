import { expect, test } from "vitest";
import { interpret } from "../../../test/run.ts";
import { functionOf } from "../../../test/single-op.ts";

test("poison fills every lane", async () => {
  const source = functionOf("ub.poison <#ub.poison> : vector<2xi8>", "-> vector<2xi8>");
  expect(await interpret(source)).toMatchObject({ returns: [["poison", "poison"]] });
});

test("to reach the unreachable is undefined", async () => {
  expect(await interpret("func.func @f() {\n ub.unreachable\n}")).toMatchObject({
    status: "ub",
    diagnostics: [{ line: 2 }],
  });
});
