/** Chrome and the browsers built on it, Chromium, Firefox, Safari, and Edge on Windows. */
const KNOWN_HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([a-z0-9-]+\.)+push\.apple\.com$/,
  /^[a-z0-9-]+\.notify\.windows\.com$/,
];

/** A visitor names the endpoint, so without this check they could have the server call any address. */
export function isKnownService(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  if (url?.protocol !== "https:" || url.port || url.username || url.password) return false;
  return KNOWN_HOSTS.some((host) => host.test(url.hostname));
}
