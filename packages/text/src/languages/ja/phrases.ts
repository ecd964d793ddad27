export default {
  "say.hello": "こんにちは！",
  "say.luck": "よろしくお願いします",
  "say.nice": "ナイス",
  "say.ouch": "痛い！",
  "say.dice": "なんて出目！",
  "say.thinking": "考え中です",
  "say.thanks": "ありがとう",
  "say.gg": "いい勝負でした",
};
