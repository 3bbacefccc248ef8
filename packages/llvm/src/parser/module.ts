// The parser of a whole module, by recursive descent. It outlines the text, reads every entity's header, and then the
// bodies. An error is charged to the function or variable that holds it, and the others can still run.
import {
  Builder,
  type CheckResult,
  DataLayout,
  type Diagnostic,
  didYouMean,
  Fault,
  functionType,
  I8,
  type IrFunction,
  isLayoutText,
  nameText,
  type Translation,
  verifyFunction,
  VOID,
} from "@phiddle/ir";
import { readBody, skipUseListOrder } from "./function/body.ts";
import { type IsProvided, type ModuleGrammar, ParseContext } from "./context.ts";
import { readFunctionHead, readGlobal } from "./globals.ts";
import { skipMetadata } from "./metadata.ts";
import { outline, type TopLevelEntity } from "./outline.ts";
import { Reader } from "./tokens/reader.ts";
import { TypeReader } from "./types.ts";

export const LLVM: ModuleGrammar = { TypeReader, readFunctionHead, readGlobal, readBody };

/** Parses and verifies LLVM text. Throws only a `limit`. */
export const parseLlvm = (text: string, isProvided?: IsProvided): Translation => translate(text, isProvided);

/** Finds what `parseLlvm` finds, but lets each body go once it is verified, which spares the garbage collector. */
export function checkLlvm(text: string, isProvided?: IsProvided): CheckResult {
  const counts = new Map<IrFunction, number>();
  const { modules, diagnostics } = translate(text, isProvided, (fn) => {
    counts.set(fn, fn.blocks.length);
    fn.dropBody();
  });
  const functions = modules
    .flatMap((module) => [...module.functions.values()])
    .filter((fn) => counts.has(fn) || fn.error)
    .map((fn) => ({ name: fn.name, blocks: counts.get(fn) ?? fn.blocks.length }));
  return { functions, diagnostics };
}

function translate(text: string, isProvided?: IsProvided, afterBody?: (fn: IrFunction) => void): Translation {
  const reader = new Reader(text);
  return readModule(reader, outline(reader), LLVM, isProvided, afterBody);
}

export function readModule(
  reader: Reader,
  entities: readonly TopLevelEntity[],
  grammar: ModuleGrammar,
  isProvided: IsProvided = () => false,
  afterBody?: (fn: IrFunction) => void,
): Translation {
  let layout = new DataLayout();
  const layoutError = errorFrom(() => (layout = readLayout(reader, entities)));
  if (layoutError) return { modules: [], diagnostics: [layoutError], error: layoutError };
  reader.addressSpaces = layout.addressSpaces;
  return new ModuleParser(new ParseContext(reader, entities, layout, grammar, isProvided)).parse(entities, afterBody);
}

function errorFrom(read: () => unknown): Diagnostic | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof Fault && error.status === "invalid") return error.diagnostic;
    throw error;
  }
}

/** A comdat, a summary entry, `source_filename`, `deplibs` or `module asm`. */
function skipOther(reader: Reader): void {
  reader.advance();
  reader.advance();
  if (reader.acceptWord("comdat") || reader.is("label")) reader.advance();
  if (!reader.accept("string") && !reader.accept("number")) reader.skipGroup();
}

class ModuleParser {
  readonly #context: ParseContext;
  readonly #diagnostics: Diagnostic[] = [];
  /** The functions whose heads have been read, each with where its body starts. */
  readonly #bodies: { fn: IrFunction; entity: TopLevelEntity; start: number }[] = [];
  readonly #definitions = new Map<string, TopLevelEntity>();
  #error: Diagnostic | undefined;

  constructor(context: ParseContext) {
    this.#context = context;
  }

  parse(entities: readonly TopLevelEntity[], afterBody?: (fn: IrFunction) => void): Translation {
    const { reader, module, warnings } = this.#context;
    for (const entity of entities) {
      reader.seek(entity.start, entity.end);
      const error = errorFrom(() => this.#readEntity(entity));
      if (error) this.#charge(entity, error);
    }
    for (const { fn, entity, start } of this.#bodies) {
      reader.seek(start, entity.end);
      const error = errorFrom(() => this.#readBody(fn, entity));
      if (error) this.#charge(entity, error);
      else afterBody?.(fn);
    }
    const diagnostics = [...this.#withoutRepeats(), ...warnings.diagnostics()];
    diagnostics.sort((a, b) => (a.origin?.start ?? 0) - (b.origin?.start ?? 0));
    if (module.definitions().length === 0) this.#error ??= diagnostics.find(({ severity }) => severity === "error");
    return { modules: [module], diagnostics, error: this.#error };
  }

  /** A broken type or metadata node fails each of its users in the same words. */
  #withoutRepeats(): Iterable<Diagnostic> {
    return new Map(this.#diagnostics.map((item) => [`${item.origin?.start} ${item.message}`, item])).values();
  }

  #readEntity(entity: TopLevelEntity): void {
    const context = this.#context;
    const { reader, grammar } = context;
    switch (entity.kind) {
      case "define":
        this.#claimName(entity);
        this.#bodies.push({ fn: grammar.readFunctionHead(context), entity, start: reader.previousEnd });
        return;
      case "declare":
        this.#readDeclaration(entity);
        break;
      case "global":
        this.#claimName(entity);
        grammar.readGlobal(context);
        break;
      case "type":
        if (context.types.definitions.get(entity.name!) !== entity) this.#checkRepeatedType(entity);
        else context.types.readDefinition();
        break;
      case "metadata":
        reader.advance();
        reader.expect("=");
        reader.acceptWord("metadata");
        skipMetadata(context);
        break;
      case "attributes":
        reader.advance();
        reader.expect("hash", "the number of the group, such as '#0'");
        reader.expect("=");
        reader.skipGroup();
        break;
      case "target":
        readTarget(reader);
        break;
      case "other":
        skipOther(reader);
        break;
      case "stray":
        break;
    }
    this.#checkNothingFollows();
  }

  #checkRepeatedType({ name = "" }: TopLevelEntity): void {
    const { reader, types } = this.#context;
    const { origin } = reader;
    const first = types.definitions.get(name)!;
    const firstType = reader.lookAhead(() => {
      reader.seek(first.start, first.end);
      return types.readDefinition();
    });
    if (types.readDefinition() !== firstType) throw reader.error(`'%${nameText(name)}' is defined twice`, origin);
  }

  /** One that repeats what is known of a function is dropped. */
  #readDeclaration(entity: TopLevelEntity): void {
    const { module, warnings, grammar } = this.#context;
    const earlier = module.functions.get(entity.name ?? "");
    if (!earlier) this.#claimName(entity);
    const fn = grammar.readFunctionHead(this.#context);
    if (!earlier) return;
    module.functions.set(fn.name, earlier);
    if (earlier.type !== fn.type) this.#claimName(entity);
    warnings.add("redeclaration", `'@${nameText(fn.name)}' is declared again`, fn.origin!);
  }

  #claimName(entity: TopLevelEntity): void {
    const { reader, module, warnings } = this.#context;
    if (entity.name === undefined) return;
    const earlier = this.#definitions.get(entity.name);
    this.#definitions.set(entity.name, entity);
    if (!earlier) return;
    const subject = `'@${nameText(entity.name)}'`;
    const origin = entity.nameOrigin!;
    if (earlier.kind === "declare" && entity.kind === "define") {
      warnings.add("redeclaration", `${subject} needs no declaration, as it is defined here`, origin);
      module.functions.delete(entity.name);
      return;
    }
    const note = { message: "the other definition is here", origin: earlier.nameOrigin };
    const cause = entity.name.includes("::") ? ", as demangling gives some symbols one name: paste it mangled" : "";
    throw reader.error(`${subject} is defined twice${cause}`, origin, [note]);
  }

  #readBody(fn: IrFunction, entity: TopLevelEntity): void {
    if (fn.error) return;
    this.#context.grammar.readBody(this.#context, fn);
    fn.extent = this.#context.reader.since(entity.start);
    for (const diagnostic of verifyFunction(fn)) {
      this.#diagnostics.push(diagnostic);
      if (diagnostic.severity === "error") fn.error ??= diagnostic;
    }
    this.#checkNothingFollows();
  }

  /** What follows a whole entity is an error, but takes nothing from any function. */
  #checkNothingFollows(): void {
    const { reader } = this.#context;
    while (reader.acceptWord("uselistorder") || reader.acceptWord("uselistorder_bb")) skipUseListOrder(reader);
    if (reader.is("end")) return;
    const hint = didYouMean(reader.text, ["define", "declare", "attributes"]);
    const { diagnostic } = reader.unexpected("'define', 'declare' or another top-level entity");
    this.#diagnostics.push({ ...diagnostic, message: diagnostic.message + hint });
  }

  #charge(entity: TopLevelEntity, error: Diagnostic): void {
    const { module } = this.#context;
    const { kind, name } = entity;
    this.#diagnostics.push(error);
    if (name === undefined) return;
    if (kind === "type") {
      // Any other broken type fails its users by itself.
      if (this.#context.types.definitions.get(name) !== entity) this.#error ??= error;
    } else if (kind === "define" || kind === "declare" || (kind === "global" && module.functions.has(name))) {
      this.#markBroken(entity, name, error);
    } else if (kind === "global") {
      module.aliases.delete(name);
      module.variables.set(name, { name, type: I8, initializer: undefined, isConstant: false, align: 1, error });
    }
  }

  /** Replaces a half-read body with one that is safe to walk. */
  #markBroken(entity: TopLevelEntity, name: string, error: Diagnostic): void {
    const { module } = this.#context;
    const fn = module.functions.get(name) ?? module.addFunction(name, functionType(VOID, []));
    fn.error ??= error;
    fn.origin ??= entity.nameOrigin;
    fn.extent ??= { start: entity.start, end: entity.end };
    if (this.#context.symbols.get(name)?.kind === "declare" && entity.kind !== "define") return;
    fn.dropBody();
    new Builder(fn.addBlock()).terminate("unreachable", [], []);
  }
}

// The `target` lines, which give the module's data layout.

function readTarget(reader: Reader): { key: string; value: string } {
  reader.advance();
  const key = reader.text;
  reader.advance();
  reader.expect("=");
  const { origin } = reader;
  const value = reader.expectName("string", `the ${key}, in double quotes`);
  if (key === "datalayout" && !isLayoutText(value)) throw reader.error("this is not a valid data layout", origin);
  return { key, value };
}

function readLayout(reader: Reader, entities: readonly TopLevelEntity[]): DataLayout {
  const target = new Map<string, string>();
  for (const { start, end } of entities.filter(({ kind }) => kind === "target")) {
    reader.seek(start, end);
    const { key, value } = readTarget(reader);
    target.set(key, value);
  }
  return new DataLayout(target.get("datalayout"), target.get("triple"));
}
