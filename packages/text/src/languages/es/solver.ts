export default {
  failed: "No se pudo cargar el motor. Reintentando…",
  working: "Calculando…",
};
