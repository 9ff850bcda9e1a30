// Finds the player's language, and a text in it by its key.

/**
 * @typedef {"en" | "zh"} LanguageCode
 * @typedef {LanguageCode | { code: LanguageCode, tag: string, strings: import("./wording.js").Strings }} Language A
 *   built-in one, perhaps with a host's words over it.
 * @typedef {keyof typeof import("./zh.js").ZH_ERRORS | keyof typeof import("./zh-formats.js").ZH_FORMAT_ERRORS} ErrorCode
 * @typedef {keyof typeof import("./en.js").EN} Phrase
 * @typedef {Record<string, unknown>} Values
 *
 * @typedef {object} Texts
 * @property {Record<Phrase, string>} phrases
 * @property {{ byCode: Record<string, string>, parts: Record<string, string> }} [errors] None for
 *   English, which each error has as its message.
 */

/** @type {Partial<Record<LanguageCode, Texts>>} */
const added = {};

/** @param {LanguageCode} language @param {Texts} texts */
export function addLanguage(language, texts) {
  added[language] = texts;
}

/** A page that has added only one language speaks that, whatever its `lang` comes to say. @param {Language} language */
const textsIn = (language) => added[typeof language === "string" ? language : language.code] ?? Object.values(added)[0];

/** @param {Language} language @param {string} key @returns {string | undefined} */
const hostsText = (language, key) =>
  typeof language === "string" ? undefined : language.strings[/** @type {Phrase} */ (key)];

/** @param {Language} language @param {Phrase} phrase */
export const templateOf = (language, phrase) => hostsText(language, phrase) ?? textsIn(language).phrases[phrase];

/** @param {string} template @param {Values} values One for each name in braces. */
export const fillIn = (template, values) => template.replace(/{(\w+)}/g, (_, name) => String(values[name]));

/** @param {Language} language @param {Phrase} phrase @param {Values} [values] */
export const say = (language, phrase, values = {}) => fillIn(templateOf(language, phrase), values);

/** @param {string} key @returns {key is Phrase} */
export const isPhrase = (key) => Object.hasOwn(textsIn("en").phrases, key);

/**
 * The exact text, unless a host has reworded only the broad one: their language matters more than our detail.
 * @param {Language} language
 * @param {string} exact Such as "bush".
 * @param {string} broad Such as "stone".
 * @returns {Phrase | undefined}
 */
export function closestPhrase(language, exact, broad) {
  const keys = [exact, broad].filter(isPhrase);
  return keys.find((key) => hostsText(language, key) !== undefined) ?? keys[0];
}

/** @param {string} key */
export const isErrorCode = (key) => Object.hasOwn(textsIn("zh").errors?.byCode ?? {}, key);

/** For example "autopilot, rewind". @param {Language} language @param {readonly string[]} helps */
export const nameHelps = (language, helps) =>
  helps
    .map((help) => templateOf(language, /** @type {Phrase} */ (`${help}Help`)) ?? help)
    .join(say(language, "listGap"));

/** One from a later release has no name here, and shows as it is stored. @param {Language} language @param {string} twist */
export function nameTwist(language, twist) {
  const key = `${twist}Twist`;
  return isPhrase(key) ? say(language, key) : twist;
}

/** For example "Portals + Mice". @param {Language} language @param {readonly string[]} twists */
export const nameTwists = (language, twists) => twists.map((twist) => nameTwist(language, twist)).join(" + ");

/** For example "1:05.2". @param {number} ms */
export function clockTime(ms) {
  const tenths = Math.floor((ms % 60_000) / 100);
  return `${Math.floor(ms / 60_000)}:${(tenths / 10).toFixed(1).padStart(4, "0")}`;
}

/** An error in the player's language. @param {unknown} thrown @param {Language} language */
export function explain(thrown, language) {
  const error = /** @type {import("../engine/errors.js").GameError} */ (thrown);
  const own = hostsText(language, error.code ?? "");
  if (own) {
    const none = { option: "", value: "", min: "", max: "", line: "", column: "" };
    return fillIn(own, { ...none, ...error, choices: error.choices?.join(say(language, "listGap")) ?? "" });
  }
  const { phrases, errors } = textsIn(language);
  const template = errors?.byCode[error.code ?? ""];
  if (!template) return error.message;
  const { parts } = errors;
  const values = [...(error.choices ?? [])];
  if (error.max !== undefined) values.push(fillIn(parts.range, { ...error }));
  const allowed = values.length ? fillIn(parts.allowed, { values: values.join(phrases.listGap) }) : "";
  const place = error.line ? fillIn(parts.place, { ...error }) : "";
  return (
    place +
    fillIn(template, { ...error, allowed, reason: parts[error.reason ?? ""], value: valueInWords(error, language) })
  );
}

/**
 * What the user wrote is quoted as it is. What the engine wrote is put into the language.
 * @param {import("../engine/errors.js").GameError} error
 * @param {Language} language
 */
function valueInWords({ code, value = "" }, language) {
  if (code === "twist_conflict" || code === "not_in_meadow") return nameTwists(language, value.split(" + "));
  return value === "an object" ? textsIn(language).errors?.parts.object : value;
}

/** @param {string} tag @returns {LanguageCode} */
export const languageFor = (tag) => (/^zh\b/i.test(tag) ? "zh" : "en");

/**
 * The element's own language, or the nearest one round it, or the browser's.
 * @param {Element} element
 * @returns {string}
 */
export function languageTagOf(element) {
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute("lang");
  if (tag) return tag;
  const root = element.getRootNode();
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && /** @type {ShadowRoot} */ (root).host;
  return host ? languageTagOf(host) : navigator.language;
}

/**
 * @param {Element} element
 * @param {AbortSignal} signal
 * @param {() => void} onChange Called when any `lang` round the element changes.
 */
export function watchLanguage(element, signal, onChange) {
  const observer = new MutationObserver(onChange);
  for (const root of [element.ownerDocument, element.getRootNode()]) {
    observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
  }
  signal.addEventListener("abort", () => observer.disconnect());
}
