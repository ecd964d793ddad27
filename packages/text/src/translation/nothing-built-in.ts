// A browser has no language built in, so that it loads only the one in use.
export {};
