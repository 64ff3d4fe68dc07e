// Applies what page/patches.py worked out.

export function applied(state, patches) {
  const root = { state };
  for (const [verb, path, value, items] of patches) {
    const keys = ["state", ...path];
    const last = keys.pop();
    const holder = keys.reduce((inside, key) => inside[key], root);
    if (verb === "set") holder[last] = value;
    else if (verb === "drop") delete holder[last];
    else holder[last] = holder[last].slice(0, value).concat(items);
  }
  return root.state;
}
