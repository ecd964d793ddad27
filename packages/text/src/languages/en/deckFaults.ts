export default {
  "too-few":
    "{within, select, sheet {{place} has rows that come} other {{place} come}} to {list, select, operators {{count, plural, one {# operator} other {# operators}}} hvts {{count, plural, one {# target} other {# targets}}} challenges {{count, plural, one {# challenge} other {# challenges}}} other {{count, plural, one {# scenario} other {# scenarios}}}}, and a deal needs at least {limit}.",
  "too-many":
    "{within, select, sheet {{place} has rows that come} other {{place} come}} to {list, select, operators {{count, plural, one {# operator} other {# operators}}} hvts {{count, plural, one {# target} other {# targets}}} challenges {{count, plural, one {# challenge} other {# challenges}}} other {{count, plural, one {# scenario} other {# scenarios}}}} with those of the standard deck, and the limit is {limit}.",
  "id-taken":
    "{place} already belongs to one of the {list, select, operators {operators} hvts {targets} challenges {challenges} other {scenarios}}.",
  card: "The {list, select, operators {operator} hvts {target} challenges {challenge} other {scenario}} {card}",
  cardField:
    "The {list, select, operators {operator} hvts {target} challenges {challenge} other {scenario}} {card}: {field}",
  missing: "{place} is missing: it must be {wanted}.",
  wrong: "{place} must be {wanted}, not {given}.",
  "unknown-field": "{place} is not a field here. The fields are {known}.",
  "id-twice": "{place} is used by an earlier card too.",
  "removed-and-stated": '{place} is under "remove" too. Keep the card, or remove it.',
  "nothing-to-remove": "{place} names {given}, which is not a card of the standard deck.",
  "no-such-challenge": "{place} names {given}, which is not a challenge in this deck.",
  heading: "The deck has {count, plural, one {a fault} other {# faults}}.",
} as const;
