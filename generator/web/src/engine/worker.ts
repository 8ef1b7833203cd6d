// The worker: hands each request to the engine, loading a game the first time that it is asked about.

import { download, startEngine } from "./python.ts";
import type { FromWorker, ToWorker } from "./requests.ts";

const engine = startEngine();
const loadedGames = new Set<string>();

async function reply({ game, request }: ToWorker): Promise<string> {
  if (!loadedGames.has(game)) {
    const [answer, json] = await Promise.all([
      engine,
      download(`${encodeURIComponent(game)}/game.json`).then((file) => file.text()),
    ]);
    const loading: FromWorker = JSON.parse(answer(`{"op":"load","game":${json}}`));
    if ("refused" in loading) throw new Error(loading.refused);
    loadedGames.add(game);
  }
  return (await engine)(JSON.stringify({ ...request, game }));
}

function fail(cause: unknown): void {
  console.error(cause);
  // Python's message is a whole traceback, and its last line says what went wrong.
  const message = (cause instanceof Error ? cause.message : String(cause)).trim().split("\n").at(-1) ?? "";
  postMessage(JSON.stringify({ failed: message } satisfies FromWorker));
}

self.onmessage = (event: MessageEvent<ToWorker>) =>
  reply(event.data).then((answer) => postMessage(answer), fail);
