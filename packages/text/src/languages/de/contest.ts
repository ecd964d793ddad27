export default {
  versus:
    "Diese Regeln stammen von uns und stehen nicht im gedruckten Spiel. Versus ist ein Duell, in dem der HVT-Spieler bis zum Schluss echte Entscheidungen trifft. Es ändert fünf Dinge.",
  "term.shortlist": "Vorauswahl",
  "text.shortlist": "Nach dem Team werden {targets} Ziele offen ausgelegt. Der HVT-Spieler wählt eines davon.",
  "term.once": "Jede Nummer einmal",
  "text.once":
    "Wer eine Variable spielt, verbraucht ihre Nummer. Die {challenges} Hürden bekommen also {challenges} verschiedene Nummern. Beide Seiten sehen, welche verbraucht sind.",
  "term.marked": "Markierte kritische Würfe",
  "text.marked":
    "Eine 1 tötet nur bei der als Patzer markierten Variable sofort, und eine 6 heilt nur bei der mit Krit. Heilung.",
  "term.wounded": "Verwundete dürfen in den Einsatz",
  "text.wounded": "Sie müssen nicht warten, bis niemand mehr aktiv ist.",
  "term.aimed": "Gezielte Schüsse",
  "text.aimed": "Der HVT-Spieler bestimmt, wem jeder Gegenangriff gilt.",
  series:
    "Die Seiten haben nicht dieselben Chancen. Fair ist daher eine Serie: zwei Duelle, Durchgänge genannt, mit Seitentausch. Der zweite Durchgang behält Einstellungen, Szenario, Team und Vorauswahl, hat aber eine neue Hand und neue Würfe. Er beginnt, sobald beide bereit sind, oder nach {seconds} Sekunden.",
  ladder:
    "Wer mit den Operatoren besser war, gewinnt die Serie. Geh diese Wertungsfolge durch bis zur ersten Stufe, auf der sich die Missionen unterscheiden.",
  "better.result": "Wer das Ziel ausgeschaltet hat, liegt vorn.",
  "better.damage": "Weniger LP beim Ziel sind besser.",
  "better.survivors": "Mehr lebende Operatoren am Ende sind besser.",
  "better.unwounded": "Mehr aktive darunter sind besser.",
  "better.time":
    "Ein schnellerer Sieg ist besser, eine spätere Niederlage auch. Es zählen die angegangenen Hürden und begonnenen Runden.",
  "term.draw": "Remis",
  "text.draw": "Liegen die Missionen auf jeder Stufe gleichauf, endet die Serie remis.",
  "term.forfeit": "Aufgabe",
  "text.forfeit": "Wer in einem Durchgang aufgibt oder die Zeit überschreitet, verliert sofort die Serie.",
  accuracy:
    "Dieses Maß stammt von uns und ändert kein Ergebnis. Die Würfel entscheiden viel, darum lässt die Genauigkeit sie außen vor: Sie vergleicht jede deiner Entscheidungen mit der besten, die der Rechner findet.",
  "term.cost": "Kosten",
  "text.cost": "Die Siegchance, die dein Zug gegenüber dem besten verschenkt hat.",
  "term.stake": "Tragweite",
  "text.stake":
    "Was ein zufälliger Zug im Schnitt verschenkt hätte. Ein erzwungener Zug hat keine Tragweite und zählt daher nicht.",
  "term.accuracy": "Genauigkeit",
  "text.accuracy":
    "Addiere deine Kosten und die Tragweiten. Die Genauigkeit ist der Anteil der Tragweite, den du behalten hast: 100\u00a0% ist fehlerlos, 0\u00a0% nicht besser als Zufall. Stand nichts auf dem Spiel, gibt es keinen Wert.",
  "term.known": "Was du wissen konntest",
  "text.known":
    "Die Züge der Operatoren und die Wahl des Ziels werden ohne die verdeckten Karten beurteilt, die übrigen Züge des HVT-Spielers mit ihnen.",
  "term.secondLeg": "Im zweiten Durchgang",
  "text.secondLeg":
    "Es zählt die Chance auf die Serie, ein Remis zur Hälfte. Wer auf die Wertungsfolge spielt, wird nie abgewertet.",
  "term.givingUp": "Aufgeben",
  "text.givingUp":
    "Aufgabe oder Zeitüberschreitung kostet die ganze Chance, die du noch hattest. Vor dem Ziehen der Hürden kommen je 50 Punkte zu Kosten und Tragweite hinzu.",
  example:
    "Angenommen, deine drei Züge gewinnen in 50\u00a0%, 44\u00a0% und 26\u00a0% der Fälle. Der Schnitt ist 40\u00a0%, also stehen 10 Punkte auf dem Spiel. Der zweite kostet 6 und ist zu 40\u00a0% genau.",
};
