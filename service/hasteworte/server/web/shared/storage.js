// A browser may refuse storage; the pages then work until they are reloaded.
const fallback = new Map();

export function load(name, otherwise = null) {
  try {
    return JSON.parse(localStorage.getItem(`hasteworte.${name}`)) ?? fallback.get(name) ?? otherwise;
  } catch {
    return fallback.get(name) ?? otherwise;
  }
}

export function save(name, value) {
  try {
    localStorage.setItem(`hasteworte.${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}
