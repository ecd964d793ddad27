import { Api, ApiError } from "@hvt/client";
import { isTrouble } from "@hvt/text";
import { withWords } from "../device/language.ts";

/** Fetches the words of a refusal before it throws one. If they do not come, the server's English is shown. */
class WordedApi extends Api {
  override async request<Answer>(...request: Parameters<Api["request"]>): Promise<Answer> {
    try {
      return await super.request<Answer>(...request);
    } catch (error) {
      if (error instanceof ApiError && !isTrouble(error))
        await withWords(import("./refusals.ts")).catch(() => undefined);
      throw error;
    }
  }
}

export const api: Api = new WordedApi(location.origin);

/** The server has answered no, and asking again would not change that. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.isFinal;
}
