export default {
  "list.operators": "Operatoren",
  "list.hvts": "Ziele",
  "list.challenges": "Hürden",
  "list.scenarios": "Szenarien",
  "meaning.operators":
    "Gewählt: der Anteil an den Einsätzen des Teams bei bestem Spiel. Wirkung: die Chance der Operatoren mit dieser Karte, abzüglich der Chance ohne sie.",
  "meaning.hvts":
    "Gewählt: wie oft es das schwerste Ziel im Angebot ist. Wirkung: die geschätzte Chance der Operatoren dagegen, abzüglich des Mittels der angebotenen Ziele.",
  "meaning.challenges":
    "Gewählt: wie oft sie zum besten Aufbau gehört, wenn sie auf der Hand ist. Wirkung: die Chance der Operatoren nach dem besten Aufbau, abzüglich der nach dem besten Aufbau ohne sie.",
  "meaning.scenarios":
    "Ein Szenario wählt niemand. Wirkung: die Chance der Operatoren mit seinen Änderungen, abzüglich der ohne sie.",
};
