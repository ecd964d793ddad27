export default {
  overview:
    "Ein Team von Operatoren muss {challenges} verdeckte Hürden überwinden und hat dann {turns} Runden, um ein hochrangiges Ziel auszuschalten, das HVT. Alles entscheidet ein sechsseitiger Würfel.",
  scenario: "Szenario",
  "scenario.text": "Es gibt den Schauplatz vor. Im gedruckten Deck ändert es keine Zahl.",
  team: "Team",
  "team.named": "Es wird aus den Operatoren mit Namen gezogen und liegt offen.",
  "team.generic": "Es wird nur aus den namenlosen Operatoren gezogen und liegt offen.",
  "team.all": "Es wird aus allen Operatoren gezogen, mit und ohne Namen, und liegt offen.",
  balanced: "Ausgewogene Ziehung",
  "balanced.text":
    "Ein gezogenes Team hat immer ein Kommando oder einen Kämpfer und {specialists, plural, one {einen Spezialisten} other {zwei Spezialisten verschiedener Archetypen}}. Spezialist ist, wer weder Kommando noch Kämpfer oder Schütze ist.",
  cards: "Ziel und Hürden",
  "cards.duel": "Duell",
  "cards.solo": "Solo und Koop",
  "cards.drafted":
    "Der HVT-Spieler wählt {targets, select, six {eines von {shortlist} offen ausgelegten Zielen} other {ein beliebiges Ziel}}, zieht geheim {hand} Hürden und legt {challenges} davon in beliebiger Reihenfolge verdeckt aus.",
  "cards.dealt": "Das Ziel und {challenges} verdeckte Hürden kommen vom Stapel.",
  "step.variable":
    "Die nächste Hürde wird aufgedeckt. {picker, select, player {Der HVT-Spieler} die {Ein Würfel} other {Ein Würfel (im Duell der HVT-Spieler)}} bestimmt eine ihrer sechs Variablen und damit die Schwelle.{variables, select, once { Jede Würfelzahl von 1 bis 6 darf einmal pro Mission gespielt werden und ist dann verbraucht.} other {}}",
  "step.heal": "Ein Sani darf eine Heilung versuchen.",
  "step.deploy": "Ein Operator wird eingesetzt und würfelt. Egal was fällt: Die Hürde liegt dann hinter dir.",
  proficiency: "Eignung",
  "proficiency.text":
    "Die Karte nennt, welche Archetypen Gut ({good}) oder Normal ({ordinary}) sind. Alle anderen sind Schlecht ({bad}). Es gilt diese Zahl oder die Schwelle, je nachdem, was höher ist.",
  failure: "Fehlschlag",
  "failure.text":
    "Er kostet einen Schritt: von Aktiv zu Verwundet oder von Verwundet zu Tot. Lebt niemand mehr, ist die Mission verloren.",
  wounded: "Verwundet",
  "wounded.text":
    "Verwundete sind eine Stufe schlechter: Aus {good} wird {hurtGood}, aus {ordinary} wird {hurtOrdinary}, aus {bad} wird {hurtBad}. {deploy, select, always {Sie dürfen auch eingesetzt werden, solange andere Aktiv sind.} other {Eingesetzt werden sie nur, wenn niemand Aktiv ist.}}",
  pressure: "Druck",
  "pressure.text":
    "Eine Karte mit Blitz zieht 1 vom Wurf ab, außer der Operator hat den Init-Stern. {pressure, select, double {Ein Wurf, der ohnehin misslungen wäre, kostet dann zwei Schritte und ist damit tödlich.} other {Ein Fehlschlag kostet auch dann nur einen Schritt.}}",
  criticals: "Kritische Würfe",
  "criticals.always":
    "Es zählt die Augenzahl vor dem Druck. Eine 1 tötet. Eine 6 gelingt immer und heilt, wer sie würfelt.",
  "criticals.marked":
    "Es zählt die Augenzahl vor dem Druck. Eine 1 tötet nur bei der Variable mit „Patzer“ sofort und ist sonst ein gewöhnlicher Fehlschlag. Eine 6 gelingt immer, heilt aber nur bei der Variable mit „Krit. Heilung“.",
  everyone: "Alle müssen einmal ran",
  "everyone.text": "Bleiben nur so viele Hürden wie Operatoren ohne Einsatz, sind diese dran.",
  medic:
    "Jeder Sani hat {tries} Versuche pro Mission, höchstens einen pro Hürde. Bei {needs} wird ein Verwundeter wieder Aktiv, auch der Sani selbst. Auch ein misslungener Versuch ist verbraucht. Im Showdown wird nicht geheilt.",
  confrontation:
    "Ein Würfel bestimmt, welchen seiner drei Gegenangriffe das Ziel nutzt. Dann handelt bis zu {turns} Runden lang jeder lebende Operator einmal, in beliebiger Reihenfolge. Für Angriffe gilt der erste passende Fall, für Verwundete eine Stufe schlechter:",
  "attack.weak": "Der Archetyp ist die Schwachstelle des Ziels: die Zahl auf dessen Karte.",
  "attack.combat": "Kommando, Kämpfer oder Schütze: {needs}.",
  "attack.fallback": "Kein Lebender trifft die Schwachstelle: {needs}.",
  "attack.default": "Sonst {needs}.",
  hits: "Treffer",
  "hits.any": "Jeder kostet 1 LP. Kritische Würfe gibt es hier nicht.",
  "hits.of": "Jeder kostet das Ziel 1 seiner {hp} LP. Kritische Würfe gibt es hier nicht.",
  recover: "Erholen",
  "recover.text": "Verwundete dürfen das statt eines Angriffs versuchen und werden bei {needs} Aktiv.",
  counter: "Gegenangriff",
  "counter.text":
    "Nach dem Team schießt das Ziel{shots, plural, =0 {} one { einmal} other { #-mal}}. {aim, select, chosen {Der HVT-Spieler richtet jeden Schuss auf einen lebenden Operator seiner Wahl.} other {Jeder Schuss gilt einem zufälligen lebenden Operator.}} Er trifft ab der Zahl des Gegenangriffs und kostet dann einen Schritt.",
  winning: "Sieg",
  "winning.text":
    "Bei 0 LP gewinnen die Operatoren. Das HVT gewinnt, wenn alle sterben oder es Runde {turns} übersteht.",
  coop: "Diese Regeln stammen von uns: Das Kartenspiel hat keine dafür. Zwei bis vier Personen, nie mehr als es Operatoren gibt, teilen sich eine Solo-Mission. Alle handeln nur mit ihren eigenen Operatoren, und der erste gültige Zug zählt; Vorschläge markieren dürfen alle. Wer niemanden mehr hat, übernimmt einen Operator von jemandem, der zwei hat. Wer geht, überlässt seine Operatoren den Übrigen, und wer {seconds} Sekunden weg ist, dessen Operatoren dürfen bis zur Rückkehr alle führen.",
  "departure.pressure": "† Ein Fehlschlag unter Druck kostet einen Schritt",
  "departure.pressure.text": "Die gedruckte Regel lässt sich auch als zwei lesen: Das ist die Option „Doppelt“.",
  "departure.wounded.always": "† Verwundete dürfen eingesetzt werden",
  "departure.wounded.last-resort": "† Verwundete dürfen eingesetzt werden, wenn niemand Aktiv ist",
  "departure.wounded.text":
    "Nach der gedruckten Regel kommen viele Partien an eine Hürde, der sich niemand stellen darf.",
  "departure.medic": "† Jeder lebende Sani darf alle behandeln und muss danach nicht eingesetzt werden",
  "departure.medic.text": "Die Beispielpartie im Regelheft spielt es selbst so.",
  "departure.fallback": "† Der improvisierte Angriff zählt nur Lebende und wird immer gewährt",
  "departure.fallback.text":
    "Nach der gedruckten Regel würde ihn ein toter Spezialist weiter verhindern, und sie verlangt eine Geschichte, die kein Server beurteilen kann.",
};
