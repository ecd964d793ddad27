import { Api } from "@hvt/client";

export const api = new Api(location.origin);
