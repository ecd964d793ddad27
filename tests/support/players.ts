import { Account, Api } from "@hvt/client";
import { call, serverInProcess } from "./table.ts";

export const PASSWORD = "correct horse";

/** A server whose hashes take no time. */
export const serverForPlayers = (options) => serverInProcess({ scryptCost: { N: 16, r: 1, p: 1 }, ...options });

/** A client that keeps cookies, as a browser does. `jar` may be another device's, to reach a second server. */
export function device({ url }, headers = {}, jar = new Map()) {
  async function keepingCookies(address, request) {
    const cookie = Array.from(jar, (pair) => pair.join("=")).join("; ");
    const own = Object.fromEntries(new Headers(request.headers));
    const response = await fetch(address, { ...request, headers: { ...own, ...headers, cookie } });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^(\w+)=([^;]*)/.exec(line);
      if (value) jar.set(name, value);
      else jar.delete(name);
    }
    return response;
  }
  const api = new Api(url, keepingCookies);
  const send = (method, path, body, more) => call(api, method, path, { body, headers: more, via: keepingCookies });
  return { api, account: new Account(api), jar, send };
}

export async function guest(api, name, headers) {
  const made = device(api, headers);
  return { ...made, id: await made.account.enrol(name) };
}

export async function registered(api, handle, headers) {
  const made = await guest(api, handle, headers);
  return { ...made, ...(await made.account.register({ handle, password: PASSWORD })) };
}

export async function signedIn(api, handle, headers) {
  const made = device(api, headers);
  await made.account.signIn({ handle, password: PASSWORD });
  return made;
}

/** Resolves with the refusal, once the server has turned this connection away for good. */
export const unseated = (connection) => connection.until(() => false).catch((error) => error);
