// Every part's widget sends its own copy of this file, so it only waits for the hub.
export default {
  render({ model, el }) {
    const pages = (globalThis.mathgamesPages ??= {});
    const entry = (pages[model.get("page_id")] ??= { waiting: [] });
    const mount = (page) => page.mount(el, model.get("part"));
    if (entry.page) mount(entry.page);
    else entry.waiting.push(mount);
    return () => entry.page?.unmount(el);
  },
};
