// Questions to the engine that are asked again whenever the document changes. Only the latest one matters.
import type { Commands, Reply } from "@phiddle/protocol";
import type { Remote } from "comlink";
import { useEffect } from "react";
import { create, type StoreApi, type UseBoundStore } from "zustand";
import { afterNextLoad, EngineWorker, explainRejection, type TimeLimit } from "./EngineWorker.ts";
import { isSameJson } from "./equal.ts";
import { LoadFailure } from "./failures.ts";
import { firstResult } from "./firstResult.ts";

/** The worker for parsing. It takes only quick calls, so that squiggles and the graph keep up with typing. */
export const checker = new EngineWorker();
/** The worker for slower calls: inferring inputs and lowering. */
export const analyst = new EngineWorker();

const SECONDS = 30;
export const QUERY_LIMIT: TimeLimit = { seconds: SECONDS, message: `the engine did not answer within ${SECONDS} s` };

/** A reply carries its request, so that it is never taken for the reply to a newer one. */
export interface QueryAnswer<Request, Result> {
  readonly request: Request;
  readonly reply: Reply & Partial<Result>;
}

export interface EngineQuery<Request, Result> {
  readonly useAnswer: UseBoundStore<StoreApi<QueryAnswer<Request, Result> | undefined>>;
  /** Requests that arrive while the worker is busy are dropped, but for the last. */
  readonly ask: (request: Request) => void;
}

export function createQuery<Request, Result extends Reply>(
  worker: EngineWorker,
  send: (engine: Remote<Commands>, request: Request) => Promise<Result>,
): EngineQuery<Request, Result> {
  const useAnswer = create<QueryAnswer<Request, Result> | undefined>(() => undefined);
  let latest: Request;
  let isBusy = false;

  async function catchUp(): Promise<void> {
    isBusy = true;
    await firstResult;
    while (!isSameJson(latest, useAnswer.getState()?.request)) {
      const request = latest;
      const reply = await worker.call((engine) => send(engine, request), QUERY_LIMIT).catch(explain);
      useAnswer.setState({ request, reply: reply as Reply & Partial<Result> }, true);
    }
    isBusy = false;
  }

  function explain(error: unknown): Reply {
    if (error instanceof LoadFailure) afterNextLoad(askAgain);
    return explainRejection(error);
  }

  function askAgain(): void {
    useAnswer.setState(undefined, true);
    ask(latest);
  }

  function ask(request: Request): void {
    latest = request;
    if (!isBusy) void catchUp();
  }

  return { useAnswer, ask };
}

/** Asks for as long as the component is shown. The answer may be to an earlier request. */
export function useQuery<Request, Result>(
  { ask, useAnswer }: EngineQuery<Request, Result>,
  request: Request | undefined,
): QueryAnswer<Request, Result> | undefined {
  useEffect(() => {
    if (request) ask(request);
  }, [ask, request]);
  return useAnswer();
}
