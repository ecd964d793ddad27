/** Values closer than this differ by rounding alone. */
export const TIE = 1e-12;
