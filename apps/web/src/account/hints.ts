import { HANDLE_LENGTH, PASSWORD_LENGTH } from "@hvt/protocol";
import { t } from "@hvt/text/words/account";

export const handleHint = (): string => t("hint.handle", HANDLE_LENGTH);
export const passwordHint = (): string => t("hint.password", { least: PASSWORD_LENGTH.least });
