// A recursive-descent parser for operations, blocks and regions. It reads the generic form itself. For a custom form it
// calls the op's own `parse`, which uses the methods here.
import { Fault, type Origin } from "@phiddle/ir";
import { sizesAttribute } from "../tree/attributes.ts";
import { MlirBlock, Operation, Region } from "../tree/operation.ts";
import type { MlirType } from "../tree/types.ts";
import { AsmParser } from "./asm-parser.ts";
import { type NameRef, NameScope } from "./scope.ts";

/** What the parser needs of an op's definition. */
export interface OpSyntax {
  /** Reads what follows the op's name into the shape of its generic form, and gives the types of its results. */
  parse(p: Parser, op: Operation): readonly MlirType[];
  /** Its regions see no value from outside. */
  readonly isIsolated?: boolean;
  /** A fault in one op of its region leaves the others usable. */
  readonly isSymbolTable?: boolean;
}

export interface OpGrammar {
  /** The current name of an op that the text spells so. */
  canonicalName(spelling: string): string;
  syntaxOf(name: string): OpSyntax | undefined;
  /** Why an op with no syntax cannot be read in its custom form. */
  unknownOp(name: string, origin: Origin): Fault;
}

export interface RegionArgument {
  readonly use: NameRef;
  readonly type: MlirType;
}

interface ResultGroup extends NameRef {
  readonly length: number;
}

/** Called for each op of a symbol table that could not be parsed. It must move the parser past that op. */
type Recovery = (fault: Fault, start: number, op: Operation | undefined) => void;

const NAME = String.raw`(?:\d+|[a-zA-Z$._-][\w$.-]*)`;
const VALUE = new RegExp(String.raw`%${NAME}(?:#\d+)?`, "y");
const LABEL = new RegExp(String.raw`\^${NAME}`, "y");

function namesIn({ name, origin, length }: ResultGroup): NameRef[] {
  return Array.from({ length }, (_, index) => ({ name: length > 1 ? `${name}#${index}` : name, origin }));
}

export class Parser extends AsmParser {
  /** Called for each op of a symbol table once it has been parsed. */
  afterMember: ((op: Operation) => void) | undefined;
  readonly #grammar: OpGrammar;
  readonly #recover: Recovery;
  readonly #names = new Map<string, string>();
  #scope!: NameScope;

  constructor(text: string, start: number, grammar: OpGrammar, recover: Recovery) {
    super(text, start);
    this.#grammar = grammar;
    this.#recover = recover;
  }

  /** `%name` */
  use(): NameRef {
    const start = this.position;
    return { name: this.match(VALUE) ?? this.expected("SSA operand"), origin: this.since(start) };
  }

  /** `%a, %b, ...`, or none. A comma that leads to something else is left. */
  uses(): NameRef[] {
    const uses = this.isAt("%") ? [this.use()] : [];
    while (uses.length > 0 && this.match(/,(?=(?:\s|\/\/.*)*%)/y)) uses.push(this.use());
    return uses;
  }

  /** Appends operands to the op: each of its own type, or all of one. */
  addOperands(op: Operation, uses: readonly NameRef[], types: MlirType | readonly MlirType[]): void {
    const isList = !("kind" in types);
    if (isList && types.length !== uses.length) {
      this.fail(`${uses.length} operands present, but expected ${types.length}`, uses[0]?.origin ?? op.nameOrigin);
    }
    uses.forEach((use, index) => op.operands.push(this.#scope.resolve(use, isList ? types[index]! : types)));
  }

  /** `%a, %b : type, type`, or nothing. Gives how many it added. */
  typedOperands(op: Operation): number {
    const uses = this.uses();
    if (uses.length > 0) this.addOperands(op, uses, this.colonTypes());
    return uses.length;
  }

  setOperandGroups(op: Operation, sizes: readonly number[]): void {
    op.attributes.set("operandSegmentSizes", sizesAttribute(sizes));
  }

  /** An optional `{...}` of attributes, which some ops put after a keyword. */
  attributes(op: Operation, keyword?: "attributes"): void {
    if (keyword ? !this.accept(keyword) : !this.isAt("{")) return;
    for (const [name, attribute] of this.dictionary()) op.attributes.set(name, attribute);
  }

  /** `^label`, which becomes the op's next successor. */
  successor(op: Operation): void {
    op.successors.push(this.#scope.block(this.#label()));
  }

  /** `%name: type`, with any attributes and location. */
  argument(): RegionArgument {
    const argument = { use: this.use(), type: this.colonType() };
    if (this.isAt("{")) this.dictionary();
    this.skipLocation();
    return argument;
  }

  /** `{ ... }`, as the op's next region. `terminator` names the op that may be left out at its end. */
  region(op: Operation, args: readonly RegionArgument[] = [], terminator?: string): Region {
    if (op.regions.length === 0) op.head = { start: op.head.start, end: this.previousEnd };
    const region = this.emptyRegion(op);
    this.expect("{");
    this.nested(() => this.regionBody(region, args, terminator !== undefined));
    region.end = { start: this.position, end: this.position + 1 };
    this.expect("}");
    const last = region.blocks.at(-1);
    if (terminator && last && last.operations.at(-1)?.name !== terminator) {
      last.operations.push(new Operation(terminator, region.end, last));
    }
    return region;
  }

  /** For a region that the text leaves out, such as an `else`. */
  emptyRegion(op: Operation): Region {
    const region = new Region(op);
    op.regions.push(region);
    return region;
  }

  /** The blocks of a region, up to its closing brace or the end of the text. */
  regionBody(region: Region, args: readonly RegionArgument[], needsBlock: boolean): void {
    const outer = this.#scope;
    const { isIsolated = false, isSymbolTable = false } = this.#grammar.syntaxOf(region.owner.name) ?? {};
    this.#scope = new NameScope(region, isIsolated ? undefined : outer);
    try {
      if (args.length > 0 || (!this.isAt("^") && (needsBlock || !this.isAt("}"))))
        this.#enter(new MlirBlock(region), args);
      while (!this.isAt("}") && !this.isAtEnd) {
        if (this.isAt("^")) this.#blockHeader();
        else if (isSymbolTable) this.#member(region.blocks.at(-1)!);
        else this.#operation(region.blocks.at(-1)!);
      }
      if (this.isAtEnd && region.owner.block) this.expected("'}'");
      this.#scope.close();
    } finally {
      this.#scope = outer;
    }
  }

  #label(): NameRef {
    const start = this.position;
    return { name: this.match(LABEL) ?? this.expected("block name"), origin: this.since(start) };
  }

  #enter(block: MlirBlock, args: readonly RegionArgument[]): void {
    block.region.blocks.push(block);
    for (const { use, type } of args) block.args.push(this.#scope.define(use, type, block));
  }

  #blockHeader(): void {
    const label = this.#label();
    const block = this.#scope.block(label);
    const isDefined = block.operations.length > 0 || block.region.blocks.at(-1) === block;
    if (isDefined) this.fail(`redefinition of block '${label.name}'`, label.origin);
    block.origin = label.origin;
    this.#enter(block, this.isAt("(") ? this.list("()", () => this.argument()) : []);
    block.head = this.since(label.origin.start);
    this.expect(":");
  }

  #member(block: MlirBlock): void {
    const start = this.position;
    const count = block.operations.length;
    try {
      if (this.isAt("{-#")) this.match(/[^]*?#-\}|[^]*/y);
      else if (this.isAt("#") || this.isAt("!")) this.aliasDefinition();
      else {
        const op = this.#operation(block);
        this.afterMember?.(op);
      }
    } catch (error) {
      if (!(error instanceof Fault) || error.status === "limit") throw error;
      this.#recover(error, start, block.operations[count]);
    }
  }

  /** `%a, %b:2 =` */
  #resultGroups(): ResultGroup[] {
    if (!this.isAt("%")) return [];
    const groups = this.commaList((): ResultGroup => {
      const { name, origin } = this.use();
      return { name, origin, length: this.accept(":") ? Number(this.integer()) : 1 };
    });
    const empty = groups.find(({ length }) => length < 1);
    if (empty) this.fail("expected named operation to have at least 1 result", empty.origin);
    this.expect("=");
    return groups;
  }

  #defineResults(op: Operation, groups: readonly ResultGroup[], types: readonly MlirType[]): void {
    const count = groups.reduce((sum, { length }) => sum + length, 0);
    if (count > 0 && count !== types.length) {
      this.fail(`operation defines ${types.length} results but was provided ${count} to bind`, groups[0]!.origin);
    }
    const names = count === groups.length ? groups : groups.flatMap(namesIn);
    types.forEach((type, index) => {
      const name = names[index];
      op.results.push(name ? this.#scope.define(name, type, op) : { name: "", type, origin: op.nameOrigin, owner: op });
    });
  }

  #operation(block: MlirBlock): Operation {
    const start = this.position;
    const groups = this.#resultGroups();
    const nameStart = this.position;
    const isGeneric = this.isAt('"');
    const op = new Operation(this.opName(), this.since(nameStart), block);
    op.head = this.since(start);
    block.operations.push(op);
    const types = isGeneric ? this.#genericForm(op) : this.#customForm(op);
    op.extent = this.since(start);
    if (op.regions.every(({ end }) => !end)) op.head = op.extent;
    this.skipLocation();
    this.#defineResults(op, groups, types);
    return op;
  }

  /** The current name of the op that is spelt next. Ops of one name share its string, which is quick to look up. */
  opName(): string {
    const isGeneric = this.isAt('"');
    const spelling = isGeneric
      ? this.string()
      : (this.match(/[a-zA-Z_][\w$.]*/y) ?? this.fail("expected operation name"));
    // The generic form has no short names, such as `addf` for `std.addf`, but for the builtin ops of older releases.
    if (isGeneric && !/\.|^(?:func|module)$/.test(spelling)) return spelling;
    let name = this.#names.get(spelling);
    if (name === undefined) {
      name = this.#grammar.canonicalName(spelling);
      this.#names.set(spelling, name);
    }
    return name;
  }

  #customForm(op: Operation): readonly MlirType[] {
    const syntax = this.#grammar.syntaxOf(op.name);
    if (syntax) return op.withLocation(() => syntax.parse(this, op));
    // The function of another dialect keeps its name, so that a request for it is told why it cannot run.
    if (op.name.endsWith(".func") && this.match(/(?:\w+\s+)*(?=@)/y) !== undefined) {
      op.attributes.set("sym_name", { kind: "string", value: this.symbol() });
    }
    throw this.#grammar.unknownOp(op.name, op.nameOrigin);
  }

  #genericForm(op: Operation): readonly MlirType[] {
    const uses = this.list("()", () => this.use());
    if (this.isAt("[")) this.list("[]", () => this.successor(op));
    if (this.accept("<")) {
      this.attributes(op);
      this.expect(">");
    }
    if (this.isAt("(")) this.list("()", () => this.region(op));
    this.attributes(op);
    this.expect(":");
    const { inputs, results } = this.functionType();
    this.addOperands(op, uses, inputs);
    return results;
  }
}
