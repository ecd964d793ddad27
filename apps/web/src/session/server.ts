import { Api, ApiError } from "@hvt/client";

export const api = new Api(location.origin);

/** The server has answered no, and asking again would not change that. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.isFinal;
}
