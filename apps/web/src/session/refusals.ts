import { playerRefusalText } from "@hvt/text";
import { wordRefusalsWith } from "../ui/notice.ts";

// The home page has no room for every refusal's words, so it imports this only when the server first refuses something.
wordRefusalsWith(playerRefusalText);
