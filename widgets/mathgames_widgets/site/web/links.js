// Lessons link to each other's notebooks. Here each notebook is a page, unless it was left out.

function relink() {
  const folder = new URL(".", location.href).href;
  for (const link of document.querySelectorAll('a[href*=".ipynb"]')) {
    const [, name, rest] = link.href.match(/^([^?#]*)\.ipynb([?#].*|)$/) ?? [];
    if (!name?.startsWith(folder)) continue;
    const page = `${name.slice(folder.length)}.html`;
    if (site.pages.includes(decodeURIComponent(page))) link.href = folder + page + rest;
    else link.removeAttribute("href");
  }
}

relink();
new MutationObserver(relink).observe(document.body, { subtree: true, childList: true, attributeFilter: ["href"] });
