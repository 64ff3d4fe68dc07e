// Loads plotly.js once for the whole page: from this browser's store, or else from the kernel.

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

async function load(version, ui) {
  let entry = await stored("readonly", (store) => store.get("plotly"));
  if (entry?.version !== version) {
    const bytes = await ui.page.send(ui.id, "plotly", {}, { isLong: true });
    entry = { version, zipped: await new Blob([bytes]).arrayBuffer() };
    await stored("readwrite", (store) => store.put(entry, "plotly"));
  }
  const unzipped = new Blob([entry.zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const code = await new Response(unzipped).blob();
  // Given a `module`, the bundle leaves alone any other Plotly or require.js on the page.
  const parts = ["const module={exports:{}},exports=module.exports,define=undefined;", code, "\n;export default module.exports"];
  return (await import(URL.createObjectURL(new Blob(parts, { type: "text/javascript" })))).default;
}

export function plotly(version, ui) {
  return (globalThis.mathgamesPlotly ??= load(version, ui));
}
