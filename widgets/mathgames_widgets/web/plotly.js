// Loads plotly.js once for the whole page: from this browser's store, or else from the kernel.

const PIECE = 128 * 1024;

function stored(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("mathgames-scripts");
    opening.onupgradeneeded = () => opening.result.createObjectStore("scripts");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const request = use(opening.result.transaction("scripts", mode).objectStore("scripts"));
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
      opening.result.close();
    };
  }).catch(() => null); // without a store, the script is simply fetched each time
}

/** It comes in pieces, so that on a slow line her clicks are answered in between. */
async function fetched(ui) {
  const pieces = [];
  do {
    pieces.push(await ui.page.send(ui.id, "plotly", { start: pieces.length * PIECE, size: PIECE }, { isLong: true }));
  } while (pieces.at(-1)?.byteLength === PIECE);
  return new Blob(pieces.filter(Boolean)).arrayBuffer();
}

async function load(version, ui) {
  const kept = await stored("readonly", (store) => store.get("plotly"));
  const entry = kept?.version === version ? kept : { version, zipped: await fetched(ui) };
  const unzipped = new Blob([entry.zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const code = await new Response(unzipped).blob();
  if (entry !== kept) await stored("readwrite", (store) => store.put(entry, "plotly"));
  // Given a `module`, the bundle leaves alone any other Plotly or require.js on the page.
  const parts = ["const module={exports:{}},exports=module.exports,define=undefined;", code, "\n;export default module.exports"];
  return (await import(URL.createObjectURL(new Blob(parts, { type: "text/javascript" })))).default;
}

export function plotly(version, ui) {
  return (globalThis.mathgamesPlotly ??= load(version, ui));
}
