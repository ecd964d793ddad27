export default {
  "too-few":
    "{within, select, sheet {Las filas de {place} suman} other {En {place} hay}} {list, select, operators {{count, plural, one {# agente} other {# agentes}}} hvts {{count, plural, one {# objetivo} other {# objetivos}}} challenges {{count, plural, one {# desafío} other {# desafíos}}} other {{count, plural, one {# escenario} other {# escenarios}}}}, y un reparto necesita al menos {limit}.",
  "too-many":
    "{within, select, sheet {Las filas de {place} suman} other {En {place} hay}} {list, select, operators {{count, plural, one {# agente} other {# agentes}}} hvts {{count, plural, one {# objetivo} other {# objetivos}}} challenges {{count, plural, one {# desafío} other {# desafíos}}} other {{count, plural, one {# escenario} other {# escenarios}}}} contando los del mazo estándar, y el límite es {limit}.",
  "id-taken":
    "{place} ya pertenece a {list, select, operators {un agente} hvts {un objetivo} challenges {un desafío} other {un escenario}}.",
  card: "{list, select, operators {Agente} hvts {Objetivo} challenges {Desafío} other {Escenario}} {card}",
  cardField:
    "{list, select, operators {Agente} hvts {Objetivo} challenges {Desafío} other {Escenario}} {card}: {field}",
  missing: "{place} falta: debe ser {wanted}.",
  wrong: "{place} debe ser {wanted}, no {given}.",
  "unknown-field": "{place} no es un campo válido aquí. Los campos son {known}.",
  "id-twice": "{place} ya lo usa una carta anterior.",
  "removed-and-stated": '{place} también está en "remove". Conserva la carta o quítala.',
  "nothing-to-remove": "{place} nombra {given}, que no es una carta del mazo estándar.",
  "no-such-challenge": "{place} nombra {given}, que no es un desafío de este mazo.",
  heading: "El mazo tiene {count, plural, one {un error} other {# errores}}.",
};
