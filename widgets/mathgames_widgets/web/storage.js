// Work kept in this browser. Each piece of work has its own slot, and a slot is written only by the
// tab that last read it: any other tab carries on in a copy.

const unique = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** Whether the lesson is a page of its own, rather than a notebook in JupyterLab. */
export const isApp = () => "voila" in document.body.dataset;

export function attempt(action, otherwise = null) {
  try {
    return action();
  } catch {
    return otherwise; // storage can be full, or switched off
  }
}

/** On a school hub everyone has the same origin, so each account gets a corner of the storage. */
function corner() {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  const account = attempt(() => JSON.parse(config).mathgamesAccount);
  return account ? `mathgames/account/${encodeURIComponent(account.name)}` : "mathgames";
}

export class Shelf {
  constructor(lesson) {
    this.prefix = `${corner()}/work/${lesson}/`;
    this.pointer = `${corner()}/open/${lesson}`;
    this.slot = null;
    this.trouble = "";
  }

  read(slot) {
    return attempt(() => JSON.parse(localStorage.getItem(this.prefix + slot)));
  }

  /** Every piece of work on this device, newest first. */
  list() {
    return attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length))
      .map((slot) => ({ label: "Damaged work", time: 0, ...this.read(slot), slot }))
      .sort((one, other) => other.time - one.time);
  }

  /** What to send so that Python opens a slot; by default this tab's, or else the last used. */
  request(slot) {
    slot ??= attempt(
      () => sessionStorage.getItem(this.pointer) ?? localStorage.getItem(this.pointer),
    );
    const raw = attempt(() => localStorage.getItem(this.prefix + slot));
    const query = isApp() ? location.search : ""; // a teacher's link
    if (raw === null) return { ...this.blank(), query };
    const entry = this.read(slot);
    const text = entry?.work ? JSON.stringify(entry.work) : raw;
    this.opening = { ticket: unique(), slot, stamp: entry?.stamp, text };
    return { text, slot: this.opening.ticket, query };
  }

  blank() {
    return { text: null, slot: unique() };
  }

  remove(slot) {
    attempt(() => localStorage.removeItem(this.prefix + slot));
  }

  /** Store the work. Python's `ticket` changes when it has moved on to other work. */
  keep(ticket, work, label) {
    if (ticket !== this.ticket) {
      const opened = this.opening?.ticket === ticket ? this.opening : { slot: unique() };
      Object.assign(this, { ticket, slot: opened.slot, stamp: opened.stamp, text: opened.text });
      this.trouble = "";
      this.isResumed = opened === this.opening;
      this.point();
    }
    const text = work && JSON.stringify(work);
    if (!text || text === this.text) return;
    if (this.read(this.slot)?.stamp !== this.stamp) {
      Object.assign(this, { slot: unique(), stamp: undefined, trouble: "copied" });
    }
    const entry = { stamp: unique(), time: Date.now(), label, work };
    const write = () => localStorage.setItem(this.prefix + this.slot, JSON.stringify(entry));
    if (attempt(write, "refused") === "refused") {
      this.trouble = "full";
      return;
    }
    Object.assign(this, { stamp: entry.stamp, text });
    if (this.trouble === "full") this.trouble = "";
    this.point();
  }

  point() {
    attempt(() => sessionStorage.setItem(this.pointer, this.slot));
    attempt(() => localStorage.setItem(this.pointer, this.slot));
  }
}

export function download(name, content, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file's bytes in base 64, or nothing if it cannot be read. */
export function encoded(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result ?? "").split(",").pop().replace(/^data:$/, ""));
    reader.readAsDataURL(file);
  });
}

/** Copies a text box. A classroom's own server is not https, where the clipboard API is missing. */
export async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
