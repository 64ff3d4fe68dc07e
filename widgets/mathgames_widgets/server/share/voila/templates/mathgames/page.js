// The loading screen, and the page's goodbye to its kernel.
window.lessonPage = (() => {
  const SLOW_AFTER_MS = 45_000;
  const DRAWING_AT_MOST_MS = 10_000;
  const SHARE_FOR_CELLS = 0.6; // of the bar; the rest is for the scripts that draw the widgets

  const screen = document.getElementById("page-loading");
  const bar = screen.querySelector("progress");
  const slow = setTimeout(
    () => offerRetry("This is taking a while. You can keep waiting, or try again."),
    SLOW_AFTER_MS,
  );

  function offerRetry(message) {
    if (!screen.isConnected) return;
    screen.querySelector("#page-status").textContent = message;
    const retry = screen.querySelector("#page-retry");
    retry.hidden = false;
    retry.onclick = (event) => {
      event.preventDefault();
      location.reload();
    };
  }

  function reveal() {
    if (!screen.isConnected) return;
    clearTimeout(slow);
    screen.remove();
    delete document.documentElement.dataset.loading;
    // The browser looked for the link's section while the lesson was hidden.
    const section = location.hash.slice(1);
    const target = document.getElementById(section) ?? document.getElementById(unescaped(section));
    target?.scrollIntoView();
  }

  function unescaped(text) {
    try {
      return decodeURIComponent(text);
    } catch {
      return text;
    }
  }

  // Voila swaps each output's script for its view. A widget's view is an empty panel at first, and
  // ours stay without height until they have all restored their saved work.
  function isDrawn() {
    if (document.querySelector(".page-output > script[type^='application/vnd.voila']")) return false;
    if (document.querySelector("mg-part") && !document.documentElement.dataset.mgReady) return false;
    const widgets = [...document.querySelectorAll(".page-output > .lm-Panel")];
    if (widgets.length === 0) return true;
    return widgets.every((view) => view.firstChild) && widgets.some((view) => view.offsetHeight);
  }

  function revealWhenDrawn() {
    const timer = setInterval(() => {
      bar.value += (1 - bar.value) * 0.02;
      if (!screen.isConnected) clearInterval(timer);
      else if (isDrawn()) reveal();
    }, 50);
  }

  // Voila says goodbye too, but only once its scripts have loaded, and not on phones.
  function sayGoodbye() {
    const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
    const form = new FormData();
    form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
    navigator.sendBeacon(`${config.baseUrl}voila/api/shutdown/${config.kernelId}`, form);
  }

  function goodbyeOnLeaving() {
    addEventListener("pagehide", sayGoodbye);
    // The Back button can bring the page back from memory, without its kernel.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  addEventListener(
    "error",
    (event) => {
      if (event.target instanceof HTMLScriptElement) {
        offerRetry("Part of the game did not arrive. Check the connection, then try again.");
      }
    },
    { capture: true },
  );

  // Voila calls these two by name. One output that never draws must not hide the whole lesson.
  window.voila_heartbeat = () => {};
  window.voila_finish = () => setTimeout(reveal, DRAWING_AT_MOST_MS);
  window.cellLoaded = true;

  return {
    cellRan(done, total) {
      bar.value = Math.max(bar.value, (SHARE_FOR_CELLS * done) / total);
    },
    allCellsRan() {
      goodbyeOnLeaving();
      revealWhenDrawn();
    },
  };
})();
