export default {
  "remark.ahead": "La ventaja llega más adelante.",
  "remark.noRoll": "Ninguna tirada lo muestra por sí sola: la ventaja llega más adelante.",
  "deploy.clears": "{better} lo supera con {faces, plural, one {# cara} other {# caras}} y {played}, con {other}.",
  "deploy.killed": "{played} cae con {faces, plural, one {# cara} other {# caras}} y {better}, con {other}.",
  "deploy.crit": "Un 6 devuelve a {better} al estado Activo.",
  "deploy.sparesAttack":
    "Reserva a {played} para el enfrentamiento, donde acierta con {needs} y {better}, con {other}.",
  "deploy.sparesMedic": "Reserva a {played}, que es Médico y aún puede curar.",
  "deploy.owed": "{better} aún no se ha desplegado, y todos deben hacerlo.",
  "heal.gain": "{name} acierta al objetivo con {active} en estado Activo, y con {wounded} en estado Herido.",
  "heal.works":
    "La cura devuelve a {name} al estado Activo con {faces, plural, one {# cara} other {# caras}}, y el equipo aún despliega después.",
  "heal.wasted": "La cura gastó un intento que {medic} podría haber guardado para otro desafío.",
  "order.later":
    "Actuando después, {played} habría visto la tirada de {better} antes de elegir entre atacar con {needs} y Recuperarse.",
  "order.only": "Los dos actúan en este turno, así que solo cambia el orden.",
  "attack.hits": "{name} acierta con {faces, plural, one {# cara} other {# caras}}, y Recuperarse no hace daño.",
  "attack.left": "El objetivo tiene {hp} PV en el turno {turn} de {turns}.",
  "recover.works":
    "Recuperarse funciona con {faces, plural, one {# cara} other {# caras}}, y entonces un solo disparo no puede matar a {name}.",
  "shot.kills":
    "El disparo mata a {better} con {faces, plural, one {# cara} other {# caras}}, y a {played} solo puede herirle.",
  "shot.cuts":
    "Un impacto reduce el ataque de {better} de {faces, plural, one {# cara} other {# caras}} a {left}, y el de {played}, de {other} a {otherLeft}.",
  "shot.frees": "Si cae {played}, nadie cubre el punto débil, así que {freed} improvisa y acierta más.",
  "target.hits": "{name} acierta a {soft} con {faces, plural, one {# cara} other {# caras}}, y a {tough}, con {other}.",
  "target.fires": "{tough} contraataca con {needs}; {soft}, con {other}.",
  "target.strip": "{name} ataca a {target}",
  "draft.order": "Las cinco cartas eran las correctas: solo cambia el orden.",
  "draft.harder": "En su versión más dura, {missed} pide al equipo {needs}; {kept}, {other}.",
  "keeps.deadly":
    "Conserva el {number}, el número mortal {count, plural, one {del desafío} other {de los desafíos}} {places}.",
  "keeps.hard": "Conserva el {number}, que pide {asks} en el desafío {place}.",
  "spent.deadly":
    "Esto gastó el {number}, el número mortal {count, plural, one {del desafío} other {de los desafíos}} {places}.",
  "spent.hard":
    "Esto gastó el {played}, que pide {asks} en el desafío {place}, {name}, donde el {better} pide {otherAsks}.",
  "variable.clears":
    "{name} supera el {better} con {faces, plural, one {# cara} other {# caras}}, y el {played}, con {other}.",
  "variable.deadly": "Aquí el {better} es mortal: sacar un 1 mata en el acto.",
  "variable.heals": "Con el {played}, sacar un 6 devuelve a {name} al estado Activo.",
  "variable.strip": "{name} en el {number}, {variable}",
};
