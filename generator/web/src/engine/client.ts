// The page's side of the one engine worker, which starts with the first calculator and then stays.

import { siteUrl } from "../site/root.ts";
import type { AnswerTo } from "../wire/types.ts";
import type { EngineRequest, FromWorker, ToWorker } from "./requests.ts";

/** The engine works, and turned this request down. The message is written for the reader. */
export class Refusal extends Error {}

/** The engine could not load, or broke. The next question starts it afresh. */
export class EngineFailure extends Error {}

let worker: Worker | undefined;
let lastTurn: Promise<unknown> | undefined;
let aside: AbortController | undefined;
let spareTicket: string | undefined;

/** Long enough for an answer to have been drawn. */
const RESTOCK_MS = 100;

/** Making one waits on the browser's main process, so the next is made between questions. */
function takeTicket(): string {
  const make = () => URL.createObjectURL(new Blob());
  const ticket = spareTicket ?? make();
  spareTicket = undefined;
  setTimeout(() => {
    spareTicket ??= make();
  }, RESTOCK_MS);
  return ticket;
}

/**
 * Asks the engine about a game. Questions are answered in order, and one whose `signal` is aborted
 * is dropped, even in the middle of the work: it rejects with the signal's reason.
 */
export function ask<Request extends EngineRequest>(
  game: string,
  request: Request,
  signal?: AbortSignal,
): Promise<AnswerTo[Request["op"]]> {
  aside?.abort();
  const take = async () => {
    signal?.throwIfAborted();
    const ticket = signal && takeTicket();
    const revoke = () => ticket && URL.revokeObjectURL(ticket);
    signal?.addEventListener("abort", revoke);
    const reply = await send({ game, request, ticket });
    signal?.removeEventListener("abort", revoke);
    setTimeout(revoke, RESTOCK_MS);
    if ("ok" in reply) return reply.ok as AnswerTo[Request["op"]];
    if ("refused" in reply) signal?.throwIfAborted();
    if ("refused" in reply) throw new Refusal(reply.refused);
    worker?.terminate();
    worker = undefined;
    throw new EngineFailure(reply.failed);
  };
  // An idle engine is asked at once, so that it works while the page redraws.
  return queued(lastTurn ? lastTurn.then(take) : take());
}

/** Holds back the questions from now on, and so the start of an engine that has not started. */
export function holdQuestionsUntil(moment: Promise<void>): void {
  void queued(Promise.all([lastTurn, moment]));
}

function queued<Outcome>(turn: Promise<Outcome>): Promise<Outcome> {
  const ending = () => {
    if (lastTurn === ended) lastTurn = undefined;
  };
  const ended = turn.then(ending, ending);
  lastTurn = ended;
  return turn;
}

/** For long work. It waits until the engine is idle, and begins again after any other question. */
export async function askAside<Request extends EngineRequest>(
  game: string,
  request: Request,
  signal: AbortSignal,
): Promise<AnswerTo[Request["op"]]> {
  for (;;) {
    while (lastTurn) await lastTurn;
    signal.throwIfAborted();
    const attempt = new AbortController();
    signal.addEventListener("abort", () => attempt.abort(), { signal: attempt.signal });
    const answer = ask(game, request, attempt.signal);
    aside = attempt;
    try {
      return await answer;
    } catch (error) {
      if (error !== attempt.signal.reason) throw error;
    } finally {
      attempt.abort();
    }
  }
}

function send(message: ToWorker): Promise<FromWorker> {
  return new Promise((resolve) => {
    worker ??= window.rwEarlyEngine || new Worker(siteUrl("assets/rulewright/worker.js"), { type: "module" });
    window.rwEarlyEngine = false;
    worker.onmessage = (event: MessageEvent<string>) => resolve(JSON.parse(event.data));
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ failed: event.message || "worker.js could not be loaded." });
    };
    worker.postMessage(message);
  });
}
