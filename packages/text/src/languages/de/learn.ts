export default {
  "note.mission": "Die Mission",
  "note.mission.text": "Fünf Hürden liegen zwischen deinem Team und dem Ziel. An jeder würfelt ein Operator.",
  "note.challenge": "Die Hürde",
  "note.challenge.text":
    "Ein Würfel hat die rote Zeile bestimmt: Nötig ist mindestens eine 4. Der Blitz heißt Druck: −1 auf den Wurf für alle ohne Init-Stern.",
  "note.strips": "Erst sehen, dann würfeln",
  "note.strips.text":
    "Jede Leiste zeigt, was jede Augenzahl bewirkt. Es zählt die höhere Zahl von Operator und Karte, dazu der Druck.",
  "note.patrol": "Schick Ironwall",
  "note.patrol.text": "Sie braucht 5+, die anderen eine 6. Wähle sie und drücke „Einsetzen“.",
  "note.everyone": "Schick Breach",
  "note.everyone.text":
    "Alle müssen mindestens einmal ran. Diallo ist bei dieser Karte besser, aber sie ist dein Sani. Lass also Breach gehen.",
  "note.ordinary": "Schick Diallo",
  "note.ordinary.text": "Sie ist bei dieser Karte Normal und braucht 4+. Die anderen sind Schlecht und brauchen 5+.",
  "note.wounded": "Verwundet",
  "note.wounded.text":
    "Auch ein Fehlschlag bringt dich weiter, aber er verwundet. Diallos Zahlen sind jetzt schlechter, und noch eine Wunde wäre ihr Tod. Jede 1 ebenso.",
  "note.traps": "Schick Breach",
  "note.traps.text":
    "Fallen sind sein Fach, also bremst ihn nur die Schwelle 3+. Du wirst nach einer Heilung gefragt: Setze ihn trotzdem ein.",
  "note.heal": "Heile Diallo",
  "note.heal.text":
    "Ein Sani hat zwei Versuche pro Mission, jeweils vor einem Einsatz, und darf sich selbst behandeln. Das ist die letzte Gelegenheit: Drücke „Heilen“.",
  "note.firefight": "Schick Ironwall",
  "note.firefight.text":
    "Die Heilung hat geklappt und deinen Einsatz nicht verbraucht. Die letzte Karte ist ein Feuergefecht, genau richtig für Ironwall.",
  "note.confrontation": "Der Showdown",
  "note.confrontation.text":
    "Du hast drei Runden, um Vanchev seine drei Lebenspunkte zu nehmen. Jeder Operator handelt einmal pro Runde, dann schießt er zurück.",
  "note.combat": "Greif mit Ironwall an",
  "note.combat.text": "Kämpfer, Kommandos und Schützen treffen mit 2+. Eine 1 geht hier nur daneben.",
  "note.weakSpot": "Greif mit Breach an",
  "note.weakSpot.text":
    "Vanchevs Schwachstelle sind Sprenger, also trifft auch Breach mit 2+. Darum lohnte es sich, ihn zu schützen.",
  "note.forced": "Greif mit Diallo an",
  "note.forced.text":
    "Sie braucht 5+, aber der Versuch kostet nichts. Ein erzwungener Zug ist schon gewählt: Drücke einfach „Angreifen“.",
  "note.finish": "Bring es zu Ende",
  "note.finish.text":
    "Vanchevs Schuss hat Ironwall verwundet, sie braucht nun 4+. Sie könnte sich stattdessen mit 5+ erholen, aber ein Treffer gewinnt: Greif mit ihr an.",
  "why.patrol": "Ironwall hat gegen die Patrouille die beste Chance, also schick sie.",
  "why.everyone": "Diese Mission schont vorerst den Sani, und alle müssen einmal ran. Schick Breach.",
  "why.ordinary": "Diallo hat hier die beste Zahl und war noch nicht im Einsatz.",
  "why.traps": "Diese Mission spart die Heilung für die nächste Karte, und Breach ist bei dieser Gut. Schick Breach.",
  "why.heal": "Im Kampf wird nicht mehr geheilt, das ist also die letzte Gelegenheit. Heile zuerst Diallo.",
  "why.firefight": "Ironwall ist im Feuergefecht Gut und hat bei dieser Karte die beste Chance.",
  "why.combat": "Jede Reihenfolge ist erlaubt. Diese Mission beginnt mit Ironwall.",
  "why.weakSpot": "Breach trifft mit 2+, also ist er als Nächster dran.",
  "why.forced": "Nur Diallo hat noch nicht gehandelt.",
  "why.finish": "Ein Treffer genügt, und diese Mission gibt Ironwall den letzten Schuss.",
  "note.team": "Sieh dir das Team an",
  "note.team.text":
    "Du siehst es, bevor du etwas wählst. Niemand der drei hat Init, Druck trifft also alle. Diallo kann zweimal heilen.",
  "note.target": "Wähle ein Ziel",
  "note.target.text":
    "Jedes Ziel zeigt, was diese Operatoren für einen Treffer brauchen. Hohe Zahlen halten es am Leben, und trifft es selbst mit niedrigen, ist es tödlich. Jedes geht, aber nimm eines der härtesten für dieses Team.",
  "note.hand": "Deine geheime Hand",
  "note.hand.text":
    "Nur du siehst diese acht Karten. Unter jeder steht, was jeder Operator würfeln müsste. Das Team schickt den Besten, achte also auf die niedrigste Zahl.",
  "note.draft": "Baue den Parcours",
  "note.draft.text":
    "Lege fünf Karten in der Reihenfolge, in der sie drankommen. Lass weg, was jemand leicht überwindet. Dann lege dich fest.",
  "note.variable": "Wähle die Variable",
  "note.variable.text":
    "Bei jeder aufgedeckten Karte bestimmst du die Schwelle. Die Chips zeigen, was jeder Operator dann bräuchte. Unterscheiden sich die Zeilen, nimm die schlimmste für das Team und spiele sie.",
  "note.threshold": "Bleib dran",
  "note.threshold.text":
    "Die Schwelle zählt nur für Operatoren, die bei der Karte Gut sind: Die anderen brauchen ohnehin 4 oder mehr. Wähle noch einmal.",
  "note.wear": "Zermürbe sie",
  "note.wear.text":
    "Du musst hier niemanden töten. Verwundete schießen schlecht, und dein Gegenangriff erledigt sie. Noch eine.",
  "note.shortlist": "Sechs in der Vorauswahl",
  "note.shortlist.text":
    "In Versus wählst du aus sechs Zielen, die auch die Gegenseite sieht. Meide eines, dessen Schwachstelle im Team ist. Den Parcours baut diese Lektion dann für dich.",
  "note.once": "Jede Nummer einmal",
  "note.once.text":
    "Eine Variable verbraucht ihre Nummer für die ganze Mission. Hier ist niemand Gut, also verlangt jede Nummer denselben Wurf. Verbrauche eine, die dir nicht fehlen wird, etwa die 6.",
  "note.spent": "Verbraucht",
  "note.spent.text":
    "Der rote Würfel auf der ersten Karte ist deine verbrauchte Nummer, und beide sehen ihn. Breach ist bei dieser Karte Gut, also ist hier 4+ mehr wert als 3+.",
  "note.deadly": "Die tödliche Zahl",
  "note.deadly.text":
    "Eine gewürfelte 1 tötet nur bei der Variable mit „Patzer“ sofort, du hast also eine solche Chance pro Mission. Es ist Nummer 1. Ihre Schwelle ist nur 3+, doch das kostet dich nichts, wenn wie hier niemand Gut ist.",
  "note.plan": "Plane voraus",
  "note.plan.text":
    "Der Plan zeigt, was jede übrige Nummer auf deinen nächsten Karten bewirkt. Sieh nach, bevor du eine verbrauchst. Bei „Krit. Heilung“ heilt eine gewürfelte 6 den eingesetzten Operator.",
  "note.last": "Die letzten zwei",
  "note.last.text": "Fünf Hürden brauchen fünf Nummern, eine wird also nie gespielt. Nimm die schlimmere für das Team.",
  "note.aim": "Ziele",
  "note.aim.text":
    "Du bestimmst, auf wen dein Ziel schießt. Ein Treffer tötet Verwundete oder schwächt einen guten Angreifer. Wähle jemanden, lies die sechs Würfelseiten und feuere.",
  "title.operators": "Führe die Operatoren",
  "title.hvt": "Spiele das HVT",
  "title.versus": "Spiele Versus",
  "summary.operators": "Spiele eine ganze Mission, Hinweis für Hinweis.",
  "summary.hvt": "Sieh dir das Team an, wähle ein Ziel, bau einen Parcours und lass die Falle zuschnappen.",
  "summary.versus": "Unsere Regeln für den Wettkampf: eine Vorauswahl, Zahlen, die ausgehen, und gezielte Schüsse.",
  "closing.operators": "Das ist das ganze Spiel. Im Duell baut die Gegenseite den Parcours.",
  "closing.hvt":
    "Das ist die Aufgabe des HVT. Nach der fünften Karte schießt dein Ziel von selbst, und du gewinnst, wenn es drei Runden übersteht.",
  "closing.versus":
    "Das ist Versus. Meist wird es als Serie gespielt: zwei Durchgänge mit demselben Team, derselben Vorauswahl und getauschten Seiten. Wer mit den Operatoren besser abschneidet, gewinnt. Auch in einer verlorenen Mission zählt also jeder Treffer und jeder Überlebende.",
  wouldNeed: "{name} bräuchte {needs}.",
  allowed: "In einer echten Partie ist das erlaubt.",
  "player.operators": "Gegenseite",
  "player.hvt": "Neuling",
  page: "Lernen",
  heading: "Spielen lernen",
  intro: "Drei kurze Lektionen am echten Tisch. Hör auf, wann du willst: Dein Stand bleibt erhalten.",
  lesson: "Lektion {number}",
  finished: "Geschafft",
  "open.start": "Lektion {number} starten",
  "open.resume": "Lektion {number} fortsetzen",
  "open.repeat": "Lektion {number} wiederholen",
  startOver: "Neu beginnen",
  puzzles: "Rätsel",
  "puzzles.text":
    "Eine Stellung und ein bester Zug, der nicht der naheliegende ist. Je mehr du löst, desto schwerer werden sie.",
  "puzzles.solve": "Rätsel lösen",
  "puzzles.try": "Ein Rätsel lösen",
  read: "Lieber lesen? <link>Die Regeln stehen auf einer Seite</link>.",
  skip: "Beenden",
  showNote: "Hinweis zeigen",
  closeNote: "Hinweis schließen",
  next: "Weiter",
  "next.hvt": "Nächste Lektion: das HVT",
  "next.versus": "Nächste Lektion: Versus",
  complete: "Lektion geschafft",
  "play.match": "Echte Partie spielen",
  "play.series": "Eine Serie spielen",
};
