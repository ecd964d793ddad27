export default {
  "too-few":
    "{place}{within, select, sheet {の行} other {の内容}}は{list, select, operators {オペレーター} hvts {ターゲット} challenges {チャレンジ} other {シナリオ}}{count}枚ですが、配るには{limit}枚以上必要です。",
  "too-many":
    "{place}{within, select, sheet {の行} other {の内容}}は標準デッキと合わせて{list, select, operators {オペレーター} hvts {ターゲット} challenges {チャレンジ} other {シナリオ}}{count}枚ですが、上限は{limit}枚です。",
  "id-taken":
    "{place}は、すでに{list, select, operators {オペレーター} hvts {ターゲット} challenges {チャレンジ} other {シナリオ}}の1枚で使われています。",
  card: "{list, select, operators {オペレーター} hvts {ターゲット} challenges {チャレンジ} other {シナリオ}}{card}",
  cardField:
    "{list, select, operators {オペレーター} hvts {ターゲット} challenges {チャレンジ} other {シナリオ}}{card}の{field}",
  missing: "{place}がありません。{wanted}を指定してください。",
  wrong: "{place}には{given}ではなく、{wanted}を指定してください。",
  "unknown-field": "{place}はここでは使えません。使える項目は{known}です。",
  "id-twice": "{place}は前のカードでも使われています。",
  "removed-and-stated": '{place}は"remove"にも入っています。カードを残すか外すか、どちらかにしてください。',
  "nothing-to-remove": "{place}の{given}は、標準デッキのカードではありません。",
  "no-such-challenge": "{place}の{given}は、このデッキのチャレンジではありません。",
  heading: "デッキに{count}件の誤りがあります。",
};
