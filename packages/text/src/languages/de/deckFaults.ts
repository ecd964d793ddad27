export default {
  "too-few":
    "{within, select, sheet {Die Zeilen von {place} ergeben} other {{place} enthält}} {list, select, operators {{count, plural, one {# Operator} other {# Operatoren}}} hvts {{count, plural, one {# Ziel} other {# Ziele}}} challenges {{count, plural, one {# Hürde} other {# Hürden}}} other {{count, plural, one {# Szenario} other {# Szenarien}}}}, zum Geben braucht es aber mindestens {limit}.",
  "too-many":
    "{within, select, sheet {Die Zeilen von {place} ergeben} other {{place} enthält}} mit dem Standarddeck {list, select, operators {{count, plural, one {# Operator} other {# Operatoren}}} hvts {{count, plural, one {# Ziel} other {# Ziele}}} challenges {{count, plural, one {# Hürde} other {# Hürden}}} other {{count, plural, one {# Szenario} other {# Szenarien}}}}, die Grenze liegt aber bei {limit}.",
  "id-taken":
    "{place} gehört schon zu {list, select, operators {einem Operator} hvts {einem Ziel} challenges {einer Hürde} other {einem Szenario}}.",
  card: "{list, select, operators {Operator} hvts {Ziel} challenges {Hürde} other {Szenario}} {card}",
  cardField: "{list, select, operators {Operator} hvts {Ziel} challenges {Hürde} other {Szenario}} {card}: {field}",
  missing: "{place} fehlt. Erwartet wird: {wanted}.",
  wrong: "{place} muss {wanted} sein, nicht {given}.",
  "unknown-field": "{place} ist hier kein Feld. Die Felder sind {known}.",
  "id-twice": "{place} wird schon von einer früheren Karte benutzt.",
  "removed-and-stated": '{place} steht auch unter "remove". Behalte die Karte oder entferne sie.',
  "nothing-to-remove": "{place} nennt {given}, aber das ist keine Karte des Standarddecks.",
  "no-such-challenge": "{place} nennt {given}, aber das ist keine Hürde in diesem Deck.",
  heading: "Das Deck hat {count, plural, one {einen Fehler} other {# Fehler}}.",
};
