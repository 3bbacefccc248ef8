// Which pairs the files and flags of `compare` ask for.
import {
  type CheckReply,
  type CompareOptions,
  type Counterpart,
  type Pair,
  pairByName,
  type PairsView,
  type SourceRequest,
} from "@phiddle/protocol";
import type { EngineThread } from "../engine-thread.ts";

export interface Plan {
  readonly pairs: readonly Pair[];
  /** They are the passes of a log, in order. */
  readonly isLog?: boolean;
}

/** The request as it is. The engine chooses what it leaves open, or says why it cannot. */
const AS_ASKED: Plan = { pairs: [{ title: "", options: {} }] };

const orAsAsked = (plan: Plan): Plan => (plan.pairs.length > 0 ? plan : AS_ASKED);

async function listFunctions(engine: EngineThread, request: SourceRequest): Promise<string[]> {
  const { source, language, dump, seconds } = request;
  const { functions = [] } = await engine.reply<CheckReply>({ source, language, dump, seconds, command: "check" });
  return functions.map(({ name }) => name);
}

async function planShared(engine: EngineThread, request: SourceRequest, against: Counterpart): Promise<Plan> {
  const { source, dump } = against;
  const firsts = await listFunctions(engine, request);
  const seconds = source === undefined ? firsts : await listFunctions(engine, { source, dump });
  return orAsAsked({ pairs: pairByName(firsts, seconds, against) });
}

async function planSuggested(engine: EngineThread, request: CompareOptions): Promise<Plan> {
  const { function: name, prefix } = request;
  const { groups = [] } = await engine.reply<Partial<PairsView> & CheckReply>(request, "pairs");
  const isWanted = ({ options }: Pair): boolean =>
    (name === undefined || options.function === name) && (prefix === undefined || options.prefix === prefix);
  const group = groups.find(({ pairs }) => pairs.some(isWanted));
  return group ? { pairs: group.pairs.filter(isWanted), isLog: group.kind === "passes" } : AS_ASKED;
}

export async function planPairs(engine: EngineThread, request: CompareOptions): Promise<Plan> {
  const { against } = request;
  if (typeof against !== "object") return planSuggested(engine, request);
  const isNamed = request.function !== undefined || against.function !== undefined;
  return isNamed ? AS_ASKED : planShared(engine, request, against);
}
