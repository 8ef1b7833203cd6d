// The page's side of the one engine worker, which starts with the first calculator and then stays.

import { siteUrl } from "../site-root.ts";
import type { AnswerTo, EngineRequest, FromWorker, ToWorker } from "./requests.ts";

declare global {
  interface Window {
    /** The worker that a calculator's page starts from its head. False once it has been taken over. */
    rwEarlyEngine?: Worker | null | false;
  }
}

/** The engine works, and turned this request down. The message is written for the reader. */
export class Refusal extends Error {}

/** The engine could not load, or broke. The next question starts it afresh. */
export class EngineFailure extends Error {}

let worker: Worker | undefined;
let lastTurn: Promise<unknown> | undefined;

/**
 * Asks the engine about a game. Questions are answered in order, and one whose `signal` is aborted
 * is dropped, even in the middle of the work: it rejects with the signal's reason.
 */
export function ask<Request extends EngineRequest>(
  game: string,
  request: Request,
  signal?: AbortSignal,
): Promise<AnswerTo[Request["op"]]> {
  const take = async () => {
    signal?.throwIfAborted();
    const ticket = signal && URL.createObjectURL(new Blob());
    const revoke = () => ticket && URL.revokeObjectURL(ticket);
    signal?.addEventListener("abort", revoke);
    const reply = await send({ game, request, ticket });
    signal?.removeEventListener("abort", revoke);
    revoke();
    if ("ok" in reply) return reply.ok as AnswerTo[Request["op"]];
    if ("refused" in reply) signal?.throwIfAborted();
    if ("refused" in reply) throw new Refusal(reply.refused);
    worker?.terminate();
    worker = undefined;
    throw new EngineFailure(reply.failed);
  };
  // An idle engine is asked at once, so that it works while the page redraws.
  const turn = lastTurn ? lastTurn.then(take) : take();
  const ending = () => {
    if (lastTurn === ended) lastTurn = undefined;
  };
  const ended = turn.then(ending, ending);
  lastTurn = ended;
  return turn;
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
