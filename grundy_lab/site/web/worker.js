// Python's own thread. The first message starts it, and each later one goes to marking.py.

const SECONDS_OF_SILENCE = 10; // after this long with no data, a download has failed

/** @type {(request: string, stillWorking: () => void) => string} */
let respond;
let lastSign = 0;
const plainFetch = self.fetch;

/** Pyodide waits for ever after some failures, so each is reported from here.
 * @param {string} reason @returns {Promise<never>} */
function fail(reason) {
  postMessage({ failed: reason });
  return new Promise(() => {});
}

/** Fetch a whole file, and give it the right type, whatever the host calls it.
 * @param {RequestInfo | URL} address @param {RequestInit} [options] */
async function download(address, { integrity, ...options } = {}) {
  const [name, silence] = [String(address).split("/").pop(), new AbortController()];
  const watch = () => setTimeout(() => silence.abort(), 1000 * SECONDS_OF_SILENCE);
  let timer = watch();
  try {
    const response = await plainFetch(address, { ...options, signal: silence.signal });
    if (!response.ok || !response.body)
      return fail(`${name} could not be fetched (${response.status})`);
    const reader = response.body.getReader();
    const pieces = [];
    for (let piece; !(piece = await reader.read()).done; timer = watch()) {
      clearTimeout(timer);
      pieces.push(piece.value);
      stillWorking();
    }
    const file = new Blob(pieces, { type: "application/wasm" });
    if (!integrity) return new Response(file);
    // With a checksum, `fetch` is silent until it has the whole file. So it checks our copy.
    const copy = new (Reflect.get(self, "FileReaderSync"))().readAsDataURL(file);
    return plainFetch(copy, { integrity }).catch(() => fail(`${name} has the wrong checksum`));
  } catch {
    return fail(`${name} ${silence.signal.aborted ? "stopped arriving" : "could not be fetched"}`);
  } finally {
    clearTimeout(timer);
  }
}

/** A browser refuses to import a file that its host does not call JavaScript. @param {string} address */
async function load(address) {
  const code = await (await download(address)).text();
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`);
}

/** @param {{address: string, library: string, packages: string[]}} settings */
async function start({ address, library, packages }) {
  const compile = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) =>
    compile(source, imports).catch((error) =>
      fail(`this browser cannot run pyodide.asm.wasm (${error.message})`),
    );
  self.fetch = download;
  postMessage({ step: "Loading Python, step 1 of 3: Python itself…" });
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => load(address + name)),
  );
  const env = { TQDM_DISABLE: "1" };
  const pyodide = await loadPyodide({ indexURL: address, createPyodideModule, env });
  pyodide.setStdin({ stdin: () => null });
  postMessage({ step: "Loading Python, step 2 of 3: numpy…" });
  await pyodide.loadPackage(packages, { errorCallback: fail });
  self.fetch = plainFetch;
  postMessage({ step: "Loading Python, step 3 of 3: the checker…" });
  pyodide.unpackArchive(
    Uint8Array.from(atob(library), (letter) => letter.charCodeAt(0)),
    "zip",
  );
  respond = pyodide.pyimport("grundy_lab.marking").respond;
  pyodide.pyimport("grundy_lab.site.web.caching").use_the_python_one();
}

function stillWorking() {
  if (Date.now() - lastSign < 500) return;
  lastSign = Date.now();
  postMessage({});
}

self.onunhandledrejection = ({ reason }) => fail(String(reason));
self.onmessage = async ({ data }) => {
  try {
    postMessage({ done: await (respond ? respond(data, stillWorking) : start(data)) });
  } catch (error) {
    fail(String(error).trim().split("\n").pop() ?? "");
  }
};
