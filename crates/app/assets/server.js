// Requests, and what the page shows when they fail.

import { draw, find } from "./dom.js";

/** Every address starts with this, which holds the secret. */
export const ROOT = new URL("..", import.meta.url);

/** The server's reason for not doing something. The message is HTML. */
export class Refusal extends Error {}

/** The server has stopped, or was started again with another secret. */
export class Stopped extends Error {}

/**
 * A conflict is an answer, and no refusal.
 * @param {string} method
 * @param {string} path
 * @param {string | Blob | object} [body]
 * @param {AbortSignal} [signal]
 */
export async function ask(method, path, body, signal) {
  const isJson = typeof body === "object" && !(body instanceof Blob);
  const headers = isJson ? { "Content-Type": "application/json" } : undefined;
  const sent = fetch(new URL(path, ROOT), { method, headers, signal, body: isJson ? JSON.stringify(body) : body });
  const response = await sent.catch(() => undefined);
  signal?.throwIfAborted();
  const hasStopped = !response || response.status === 403;
  find(document, "#stopped").hidden = !hasStopped;
  if (hasStopped) throw new Stopped();
  if (response.ok || response.status === 409) return response;
  const isHtml = response.headers.get("Content-Type")?.startsWith("text/html");
  throw new Refusal(isHtml ? await response.text() : String(response.status));
}

/**
 * Does `work`, and shows in `place` why it was refused.
 * @param {() => Promise<unknown>} work
 * @param {Element} [place]
 */
export async function attempt(work, place = find(document, "#trouble")) {
  draw(place, "");
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) draw(place, error.message);
    else if (!(error instanceof Stopped)) throw error;
  }
}
