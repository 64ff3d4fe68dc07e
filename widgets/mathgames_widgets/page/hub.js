// Starts a page. The scripts arrive as text, so that they work in any front end with no server
// route and no build step; this file turns them into modules.

function library(sources) {
  const urls = {};
  const url = (path) => {
    const absolute = (_, relative) => {
      const target = new URL(relative, `file:///${path}`).pathname.slice(1);
      return `from "${url(target)}"`;
    };
    urls[path] ??= URL.createObjectURL(
      new Blob(
        [sources[path].replace(/from "(\.[^"]+)"/g, absolute), `\n//# sourceURL=${path}`],
        { type: "text/javascript" },
      ),
    );
    return urls[path];
  };
  const add = (more) => {
    Object.assign(sources, more);
    for (const path of Object.keys(more).filter((name) => name.endsWith(".css"))) {
      const id = `mathgames/${path}`;
      const style = document.getElementById(id) ?? document.createElement("style");
      Object.assign(style, { id, textContent: more[path] });
      if (!style.isConnected) document.head.append(style);
    }
  };
  add(sources);
  return { add, load: (path) => import(url(path)) };
}

function line(model) {
  return {
    send: (message) => model.send(message),
    listen: (receive) => model.on("msg:custom", receive),
    watch(lost) {
      const kernel = model.widget_manager.kernel;
      kernel?.statusChanged?.connect((_, status) => /dead|restarting/.test(status) && lost(true));
      kernel?.connectionStatusChanged?.connect((_, status) => lost(status !== "connected"));
    },
  };
}

async function start(model) {
  const scripts = library({ ...model.get("core") });
  const { Page } = await scripts.load("web/page.js");
  const pages = (globalThis.mathgamesPages ??= {});
  const entry = (pages[model.get("page_id")] ??= { waiting: [] });
  entry.page = new Page(model.get("lesson"), line(model), scripts);
  entry.waiting.splice(0).forEach((mount) => mount(entry.page));
}

export default {
  initialize({ model }) {
    start(model); // not awaited: anywidget allows a model only two seconds to start
  },
};
