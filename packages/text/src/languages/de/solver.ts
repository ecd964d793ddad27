export default {
  failed: "Der Rechner konnte nicht geladen werden. Neuer Versuch …",
  working: "Wird berechnet …",
};
