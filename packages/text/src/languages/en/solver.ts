export default {
  failed: "The solver could not be loaded. Trying again…",
  working: "Working it out…",
} as const;
