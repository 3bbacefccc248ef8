// From the texts and the user's choices to the pairs that are to be compared.
import {
  type Basis,
  type Commands,
  type Comparison,
  type FunctionSummary,
  type Inspection,
  type Pair,
  pairByName,
  type PairGroup,
  type PairKey,
  pairOf,
  type Picks,
  type Reply,
} from "@phiddle/protocol";
import type { Remote } from "comlink";
import { functionLabel } from "../document/names.ts";

/** Everything that determines the pairs and their verdicts. The verdicts are stale once it changes. */
export interface CompareSetup extends Omit<Comparison, "pair" | "counterexample"> {
  readonly source: string;
  readonly dump?: number;
  readonly reassociate: boolean;
  /** The function that is selected for runs. It is the first function unless the user picks another. */
  readonly selected?: string;
}

/** The functions and stages that the user may pick from, and those that are picked. */
export interface PickOptions extends Picks {
  readonly firsts: readonly string[];
  readonly seconds?: readonly string[];
  readonly stages?: readonly string[];
}

export interface PairPlan {
  readonly groups: readonly PairGroup[];
  /** The functions of the source. */
  readonly functions: readonly FunctionSummary[];
  /** Absent if nothing is chosen, and the source suggests nothing. */
  readonly basis?: Basis;
  readonly group?: PairGroup;
  readonly menu?: PickOptions;
  readonly pairs: readonly Pair[];
  /** Why there are no pairs. */
  readonly failure?: Reply;
  /** The inspection of the second text. */
  readonly second?: Inspection;
}

type Pairing = Omit<PairPlan, "groups" | "functions">;

type Engine = Remote<Commands>;

export async function makePlan(engine: Engine, setup: CompareSetup): Promise<PairPlan> {
  const { source, dump, basis } = setup;
  const own = await engine.inspect({ source, dump });
  const { groups } = await engine.pairs({ source, dump });
  const firsts = namesOf(own);
  const first = firstPresent(firsts, setup.picks?.first, setup.selected, own.defaultFunction);
  const offer = { groups, functions: own.functions };
  const menu = { firsts, first };

  if (first === undefined) return { ...offer, basis, pairs: [], failure: own };
  if (basis === "text") return { ...offer, basis, ...(await pairWithText(engine, setup, menu)) };
  if (basis === "stage") return { ...offer, basis, ...(await pairWithStage(engine, setup, menu)) };
  if (basis === "picked" && firsts.length > 1) return { ...offer, basis, ...pairWithOther(own, setup, menu) };
  const group = groups.find((each) => each.kind === basis && prefixOf(each) === setup.prefix) ?? groups[0];
  return { ...offer, basis: group?.kind, group, pairs: group?.pairs ?? [] };
}

export const prefixOf = ({ pairs }: PairGroup): string | undefined => pairs[0]?.options.prefix;

export function pairKeyOf({ options: { function: first, dump, against } }: Pair): PairKey {
  return { first, dump, second: typeof against === "object" ? against.function : undefined };
}

/** The names of the first function's parameters. */
export function parametersOf({ functions, pairs }: PairPlan, index: number | undefined): readonly string[] {
  return functions.find(({ name }) => name === pairs[index ?? -1]?.options.function)?.parameters ?? [];
}

/** The index of the pair whose detail shows. A lone pair needs no table. */
export function findOpenPair(pairs: readonly Pair[], key: PairKey | undefined): number | undefined {
  if (pairs.length === 1) return 0;
  const index = pairs
    .map(pairKeyOf)
    .findIndex(({ first, second, dump }) => key && first === key.first && second === key.second && dump === key.dump);
  return index < 0 ? undefined : index;
}

/** Every function that the texts share, or else one of each. */
async function pairWithText(engine: Engine, { text = "", picks }: CompareSetup, menu: PickOptions): Promise<Pairing> {
  if (text.trim() === "") return { pairs: [] };
  const other = await engine.inspect({ source: text });
  const seconds = namesOf(other);
  const second = firstPresent(seconds, picks?.second, other.defaultFunction);
  if (second === undefined) {
    const diagnostics = other.diagnostics.map((diagnostic) => ({ ...diagnostic, inSecond: true }) as const);
    return { pairs: [], second: other, failure: { status: other.status, diagnostics } };
  }

  const pairs = pairByName(menu.firsts, seconds, { source: text });
  if (pairs.length > 0) return { pairs, second: other };
  return { pairs: [pairOf(menu.first!, second, { source: text })], second: other, menu: { ...menu, seconds, second } };
}

async function pairWithStage(engine: Engine, setup: CompareSetup, menu: PickOptions): Promise<Pairing> {
  const { source, dump, reassociate, picks } = setup;
  const pipeline = await engine.pipeline({ source, dump, reassociate, function: menu.first });
  if (!pipeline.stages) return { pairs: [], menu, failure: pipeline };
  const stages = pipeline.stages.map(({ pass }, index) => (index === 0 ? "before any pass" : `after ${pass}`));
  const stage = Math.min(picks?.stage ?? Infinity, stages.length - 1);
  const title = `${functionLabel(menu.first!)} ${stages[stage]}`;
  return {
    pairs: [{ title, options: { function: menu.first, against: { stage } } }],
    menu: { ...menu, stages, stage },
  };
}

/** Unless the user has picked one, the other function is the first with the same parameters. */
function pairWithOther({ functions }: Inspection, { picks }: CompareSetup, menu: PickOptions): Pairing {
  const { signature } = functions.find(({ name }) => name === menu.first)!;
  const others = functions.filter(({ name }) => name !== menu.first);
  const seconds = others.map(({ name }) => name);
  const second = firstPresent(seconds, picks?.second, others.find((other) => other.signature === signature)?.name)!;
  return { pairs: [pairOf(menu.first!, second)], menu: { ...menu, seconds, second } };
}

const namesOf = ({ functions }: Inspection): string[] => functions.map(({ name }) => name);

/** The first of `preferred` that is among `names`, or else the first name. */
function firstPresent(names: readonly string[], ...preferred: (string | undefined)[]): string | undefined {
  return preferred.find((candidate) => candidate !== undefined && names.includes(candidate)) ?? names[0];
}
