// A URL's user name and password go to its server, and nowhere else. A user name alone is often a token.

/** Loose, since a URL that is in an error is often mistyped: "name:password@" anywhere, or "name@" after "//". */
const LOGIN = /[^\\/:=]+:(?![\\/]).*@|(?<=\/\/)[^/]+@/s;

/** @param {URL} url */
export const hasLogin = ({ username, password }) => !!(username || password);

/** @param {URL} url */
export const withoutLogin = (url) => Object.assign(new URL(url), { username: "", password: "" });

/** @param {string} message @param {string[]} args The words of the command line, which it may quote. */
export function hideLogins(message, args) {
  const logins = args.flatMap((word) => word.match(LOGIN) ?? []).sort((a, b) => b.length - a.length);
  return logins.reduce((text, login) => text.replaceAll(login, "***@"), message);
}
