// The page's own messages, in the game's language. ../page_messages.py lists them, and a build puts them in index.html.

/** @type {Record<string, Record<string, string>>} By language, with the game's own first. */
const tables = JSON.parse(document.getElementById("words")?.textContent ?? "{}");
/** @type {Record<string, string>} */
let words = {};

/** @param {string} text @param {Record<string, unknown>} [values] For each `{name}`. */
export function tr(text, values = {}) {
  return (words[text] ?? text).replace(/\{(\w+)\}/g, (field, name) => String(values[name] ?? field));
}

/** Translate each element that has a `data-text` or a `data-label`. @param {string} language */
export function setLanguage(language) {
  words = tables[language] ?? {};
  document.documentElement.lang = language.replace(/@.*/, "").replaceAll("_", "-");
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-text], [data-label]"))) {
    const { text, label } = node.dataset;
    if (text) node.textContent = tr(text, { title: document.title });
    if (label) node.ariaLabel = node.title = tr(label);
  }
}

/** Until the game has started, and says which the player chose, it is the browser's. */
function browsersLanguage() {
  const offered = Object.keys(tables);
  const base = (/** @type {string} */ code) => code.split(/[-_@]/)[0];
  const matches = navigator.languages.flatMap((wanted) => [
    ...offered.filter((code) => code === wanted.replaceAll("-", "_")),
    ...offered.filter((code) => base(code) === base(wanted)),
  ]);
  return matches[0] ?? offered[0] ?? "en";
}

setLanguage(browsersLanguage());
