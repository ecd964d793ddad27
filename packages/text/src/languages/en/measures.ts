export default {
  "list.operators": "Operators",
  "list.hvts": "Targets",
  "list.challenges": "Challenges",
  "list.scenarios": "Scenarios",
  "meaning.operators":
    "Picked: their share of the team's deployments under best play. Effect: the operators' chance in deals with them, less that in deals without.",
  "meaning.hvts":
    "Picked: how often it is the hardest target on offer. Effect: the operators' estimated chance against it, less the average of those on offer.",
  "meaning.challenges":
    "Picked: how often it is in the best draft, when in the hand. Effect: the operators' chance after the best draft, less that after the best draft without it.",
  "meaning.scenarios":
    "Nobody picks a scenario. Effect: the operators' chance with its changes, less that without them.",
} as const;
