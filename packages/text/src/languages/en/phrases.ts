export default {
  "say.hello": "Hello!",
  "say.luck": "Good luck",
  "say.nice": "Nice one",
  "say.ouch": "Ouch",
  "say.dice": "Those dice!",
  "say.thinking": "Let me think",
  "say.thanks": "Thanks",
  "say.gg": "Good game",
} as const;
