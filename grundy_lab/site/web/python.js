// Starting Python in a worker, giving it one job at a time, and ending it when it is stuck.

import { course, root } from "./course.js";
import { reasonOf } from "./dom.js";

/**
 * @typedef {{questions: Record<string, string>, verdict: string, printed: string}} Reply
 * @typedef {(text: string) => void} Say
 */

// How long Python may give no sign of life. The worker itself notices a download that stalls.
const SECONDS_TO_RUN = 20; // for the box's code, or for one call of its function
const SECONDS_TO_START = 90; // for a slow phone to start what it has downloaded

/** Python was running an answer, and had to be ended. The message is a verdict. */
export class Ended extends Error {}
class Silent extends Error {}

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<void> | undefined} */
let started;
/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();
let step = "Loading Python…";
/** Whoever is waiting for Python to load. @type {Say} */
let tell = () => {};
let triedEarly = false;

/** Load Python while the student is still thinking. A failure is told at the first check. */
export function startEarly() {
  if (!triedEarly) (started ??= startPython()).catch(() => (started = undefined));
  triedEarly = true;
}

/** @param {object} request @param {Say} say @param {AbortSignal} [stop] @returns {Promise<Reply>} */
export function runPython(request, say, stop) {
  say("Waiting for Python…");
  const job = lastJob.then(() => runJob(request, say, stop));
  lastJob = job.catch(() => {});
  return job;
}

/** @param {object} request @param {Say} say @param {AbortSignal} [stop] */
async function runJob(request, say, stop) {
  stop?.throwIfAborted();
  try {
    (tell = say)(step);
    const stopped = new Promise((_, reject) => stop?.addEventListener("abort", reject));
    await Promise.race([(started ??= startPython()), stopped]);
  } catch (error) {
    stop?.throwIfAborted();
    started = undefined;
    const from = new URL(course.pyodide, root).host || "this folder";
    throw new Error(`Python could not be loaded from ${from}: ${reasonOf(error)}.`);
  } finally {
    tell = () => {};
  }
  try {
    say("Checking…");
    return JSON.parse(await exchange(JSON.stringify(request), SECONDS_TO_RUN, stop));
  } catch (error) {
    stop?.throwIfAborted();
    throw new Ended(whyEnded(error));
  }
}

/** @param {unknown} error */
function whyEnded(error) {
  if (error instanceof Silent) {
    return `○ Undecided. Your code was stopped after ${SECONDS_TO_RUN} seconds. Look for a loop that never ends.`;
  }
  return `○ Undecided. Python crashed, and will start again at the next check.\n${reasonOf(error)}`;
}

async function startPython() {
  step = "Loading Python…";
  const address = new URL(course.pyodide, root).href;
  if (address.startsWith("file:")) {
    throw new Error(
      "the site needs a web server. Run “python -m http.server” in its folder, and open the address that it shows",
    );
  }
  const { worker: code, library, packages } = course;
  // A file's worker starts only from data, and a server's may fetch from it only as a blob.
  const url =
    root.protocol === "file:"
      ? `data:text/javascript,${encodeURIComponent(code)}`
      : URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  worker = new Worker(url, { type: "module" });
  await exchange({ address, library, packages }, SECONDS_TO_START);
}

/** Send one message, and wait for its reply. Any failure ends the worker.
 * @param {unknown} message @param {number} seconds @param {AbortSignal} [stop] */
async function exchange(message, seconds, stop) {
  const python = /** @type {Worker} */ (worker);
  let timer = 0;
  try {
    return await new Promise((resolve, reject) => {
      const wait = () => {
        clearTimeout(timer);
        timer = setTimeout(() => reject(new Silent("it took too long")), 1000 * seconds);
      };
      python.onmessage = ({ data }) => {
        if ("done" in data) return resolve(data.done);
        if ("failed" in data) return reject(new Error(data.failed));
        if (data.step) tell((step = data.step));
        wait();
      };
      python.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message ?? "this browser did not start it"));
      };
      stop?.throwIfAborted();
      stop?.addEventListener("abort", reject);
      python.postMessage(message);
      wait();
    });
  } catch (error) {
    python.terminate();
    worker = started = undefined;
    throw error;
  } finally {
    python.onmessage = null;
    clearTimeout(timer);
  }
}
