export default {
  "say.hello": "Hallo!",
  "say.luck": "Viel Glück",
  "say.nice": "Stark",
  "say.ouch": "Autsch",
  "say.dice": "Diese Würfel!",
  "say.thinking": "Ich überlege",
  "say.thanks": "Danke",
  "say.gg": "Gutes Spiel",
};
