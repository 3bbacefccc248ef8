import { expect, test } from "vitest";
import { printed, printf } from "../../../test/run.ts";

const NODES = Array.from({ length: 24 }, (_, index) => index);
const address = (node: number): string => `ptr @n${node}`;
const nodesOf = (fields: string): string =>
  NODES.map((node) => `@n${node} = global {[4 x ptr], i32} {[4 x ptr] ${fields}, i32 ${node}}`).join("\n");

/** Prints the numbers of `count` nodes, each of which `next` finds from the one before. */
function walk(start: string, count: number, next: (from: string) => string): string {
  const steps = NODES.slice(0, count).map(
    (index) => `%at${index} = ${next(index === 0 ? start : `%at${index - 1}`)}
      %field${index} = getelementptr ptr, ptr %at${index}, i32 4
      %number${index} = load i32, ptr %field${index}
      ${printf("%d ", `i32 %number${index}`)}`,
  );
  return steps.join("\n");
}

test("a tree keeps its order as nodes come and go", () => {
  const insert = (node: number): string =>
    `call void @_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_(i1 false, ${address(node)}, ${address(node - 1)}, ptr @n0)`;
  const erase = (node: number): string =>
    `call ptr @_ZSt28_Rb_tree_rebalance_for_erasePSt18_Rb_tree_node_baseRS_(${address(node)}, ptr @n0)`;
  const kept = [21, 14, 7];
  const erased = NODES.map((node) => (node * 5) % NODES.length).filter((node) => node > 0 && !kept.includes(node));
  const backwards = walk("@n0", 3, (from) => `call ptr @_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr ${from})`);
  const body = [...NODES.slice(1).map(insert), ...erased.map(erase), backwards].join("\n");
  expect(printed(body, nodesOf("zeroinitializer"))).toBe("21 14 7 ");
});

test("a list is hooked, unhooked and reversed", () => {
  const member = "call void @_ZNSt8__detail15_List_node_base";
  const body = `${[1, 2, 3].map((node) => `${member}7_M_hookEPS0_(${address(node)}, ptr @n0)`).join("\n")}
    ${member}9_M_unhookEv(ptr @n2)
    ${member}10_M_reverseEv(ptr @n0)
    ${walk("@n0", 3, (from) => `load ptr, ptr ${from}`)}`;
  expect(printed(body, nodesOf("[ptr @n0, ptr @n0, ptr null, ptr null]"))).toBe("3 1 0 ");
});

test("a short string outgrows itself by appending its own text", () => {
  const member = "@_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE";
  const globals = `@s = global {ptr, i64, [16 x i8]} {ptr getelementptr (i8, ptr @s, i64 16), i64 10, [16 x i8] c"0123456789\\00....."}`;
  const body = `%short = load ptr, ptr @s
    call ptr ${member}9_M_appendEPKcm(ptr @s, ptr %short, i64 10)
    call void ${member}8_M_eraseEmm(ptr @s, i64 1, i64 3)
    %long = load ptr, ptr @s
    ${printf("%s", "ptr %long")}`;
  expect(printed(body, globals)).toBe("04567890123456789");
});

test("a full hash table grows to a prime at least twice its size", () => {
  const name = "@_ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm";
  const body = `%answer = call {i8, i64} ${name}(ptr @policy, i64 13, i64 13, i64 1)
    %buckets = extractvalue {i8, i64} %answer, 1
    ${printf("%ld", "i64 %buckets")}`;
  expect(printed(body, `@policy = global float 1.0\ndeclare {i8, i64} ${name}(ptr, i64, i64, i64)`)).toBe("29");
});
