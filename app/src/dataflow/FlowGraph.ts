// A def-use graph that can be walked both ways, and the parts of it that are small enough to read.
import type { Dataflow, FlowNode } from "@phiddle/protocol";
import { greatest, group, range } from "d3";

/** A slice has at most so many nodes that lead to its subject, at most so far from it. */
const SLICE = { nodes: 14, depth: 7 };
/** A slice ends at a value with so many users, such as a scale or a base address: it says little about any one of them. */
const SHARED_USERS = 8;
/** How many neighbours come into view at once. */
const NEIGHBOURS = 6;

export type Side = "operands" | "users";

/** Nodes go by their index. */
export class FlowGraph {
  readonly function: string;
  readonly nodes: readonly FlowNode[];
  /** Parameters are in no block. */
  readonly blocks: ReadonlyMap<string, readonly number[]>;
  readonly #users: number[][];
  readonly #byKey: ReadonlyMap<string, number>;

  constructor({ function: name, nodes }: Dataflow) {
    this.function = name;
    this.nodes = nodes;
    const placed = range(nodes.length).filter((node) => nodes[node]!.block !== undefined);
    this.blocks = group(placed, (node) => nodes[node]!.block!);
    this.#byKey = new Map(nodes.map(({ key }, node) => [key, node]));
    this.#users = nodes.map(() => []);
    for (const [user, { operands }] of nodes.entries()) for (const node of operands) this.#users[node]!.push(user);
  }

  find(key: string | undefined): number | undefined {
    return key === undefined ? undefined : this.#byKey.get(key);
  }

  /** The first node of a line of the function's `Graph`. */
  atLine(line: number | undefined): number | undefined {
    const node = line === undefined ? -1 : this.nodes.findIndex((other) => other.line === line);
    return node < 0 ? undefined : node;
  }

  neighbours(node: number, side: Side): readonly number[] {
    return side === "operands" ? this.nodes[node]!.operands : this.#users[node]!;
  }

  /** The next few neighbours to come into view. Operands bring their own sources. */
  more(node: number, side: Side, shown: ReadonlySet<number>): number[] {
    const hidden = this.neighbours(node, side).filter((other) => !shown.has(other));
    return [...hidden.slice(0, NEIGHBOURS), ...(side === "operands" ? this.#sources(node) : [])];
  }

  /** A parameter counts as of the first block. */
  blockOf(node: number): string {
    return this.nodes[node]!.block ?? this.blocks.keys().next().value!;
  }

  /** The nodes of a block that nothing later in it uses: its stores, and what it passes on. Else its unused values. */
  resultsOf(block: string): number[] {
    const last = this.blocks.get(block)!.filter((node) => this.#laterUser(node) === undefined);
    const live = last.filter((node) => this.nodes[node]!.name === undefined || this.#users[node]!.length > 0);
    return live.length > 0 ? live : last;
  }

  /** The first result of a block that does more than pass a value on, if there is one. By default, of the largest block. */
  firstResult(block = greatest(this.blocks, ([, nodes]) => nodes.length)![0]): number {
    const results = this.resultsOf(block);
    return results.find((node) => this.nodes[node]!.name === undefined) ?? results[0]!;
  }

  /** A block's nodes, and those from elsewhere that they use. */
  wholeBlock(block: string): Set<number> {
    return new Set(this.blocks.get(block)!.flatMap((node) => [node, ...this.nodes[node]!.operands]));
  }

  /** What the subject is computed from, and its first users. */
  slice(subject: number): Set<number> {
    const sources = this.#sources(subject);
    return new Set([...sources, ...this.more(subject, "users", sources)]);
  }

  /** The furthest node downstream whose slice still holds this one, so that the next few steps stay in one drawing. */
  downstreamOf(node: number): number {
    let subject = node;
    for (
      let user = this.#laterUser(node);
      user !== undefined && this.slice(user).has(node);
      user = this.#laterUser(user)
    ) {
      subject = user;
    }
    return subject;
  }

  /** The subject and the nearest nodes that lead to it, breadth first. */
  #sources(subject: number): Set<number> {
    const depths = new Map([[subject, 0]]);
    for (const [node, depth] of depths) {
      const operands = this.nodes[node]!.operands.filter((operand) => !depths.has(operand));
      const isShared = node !== subject && this.#users[node]!.length >= SHARED_USERS;
      if (isShared || depth === SLICE.depth || depths.size + operands.length > SLICE.nodes) continue;
      for (const operand of operands) depths.set(operand, depth + 1);
    }
    return new Set(depths.keys());
  }

  #laterUser(node: number): number | undefined {
    return this.#users[node]!.find((user) => user > node && this.nodes[user]!.block === this.nodes[node]!.block);
  }
}
