export default {
  "kind.invalid-input": "Das ist ungültig.",
  "kind.body-not-object": "Der Inhalt muss ein JSON-Objekt sein, gesendet als application/json.",
  "kind.step-not-object": 'Ein Schritt muss ein Objekt mit "type" sein.',
  "kind.match-over": "Die Partie ist vorbei.",
  "kind.no-hvt-player": "Nur im Duell gibt es einen HVT-Spieler, der aufgeben könnte.",
  "kind.no-challenge": "Es liegt keine Hürde bereit.",
  "kind.no-target": "Es gibt noch kein Ziel.",
  "kind.no-confrontation": "Der Showdown hat noch nicht begonnen.",
  "kind.empty-slot": "Jedes Feld des Parcours braucht eine Karte.",
  "kind.no-balanced-draw":
    "Der Kader dieses Decks reicht nicht für eine ausgewogene Ziehung. Sie braucht ein Kommando oder einen Kämpfer und verschiedene Spezialisten.",
  "kind.deck-not-object": 'Das ist kein Deck: Ein Deck ist ein JSON-Objekt mit "deck": 1 und einem "name".',
  "kind.deck-missing": 'Eine Partiedatei im Format 2 enthält ihr Deck, aber dieser fehlt "deck".',
  "kind.deck-in-format-1": 'Diese Partiedatei hat ein "deck", also muss ihr "format" 2 sein.',
  "kind.file-empty": "Die Datei ist leer.",
  "kind.file-not-object":
    "Das ist keine Partiedatei: Sie enthält kein JSON-Objekt. Vor dem ersten \"'{'\" darf nichts stehen.",
  "kind.file-cut-short": "Die Datei ist unvollständig: Ihr JSON bricht vor dem Ende ab.",
  "kind.no-format": 'Das ist keine Partiedatei: Ihr fehlt "format".',
  "kind.no-proof":
    "Die Würfel lassen sich nicht prüfen: Diese Partiedatei enthält keinen Nachweis. Den hat nur eine beendete Partie von einem Server.",
  "kind.proof-unfinished": "Die Würfel lassen sich nicht prüfen: Die Partiedatei endet vor dem Ende der Partie.",
  "kind.wrong-secret": "Das Geheimnis ist nicht das vorab festgelegte.",
  "kind.seed-count": "Der Nachweis enthält nicht genau einen Startwert pro Person.",
  "kind.bot-seed": "Der Nachweis gibt einem Bot einen Startwert, womit der Server die Würfel lenken könnte.",
  "kind.other-commitment": "Das Commitment ist nicht das, das dieser Browser vor dem Geben gesehen hat.",
  "kind.seed-unused": "Der Startwert, den dieser Browser gesendet hat, wurde nicht verwendet.",
  "kind.legs-same-match": "Das sind nicht die Durchgänge einer Serie: Beide Dateien sind dieselbe Partie.",
  "kind.legs-out-of-order": "Die erste Datei ist ein zweiter Durchgang. Gib den ersten zuerst an.",
  "kind.legs-other-players":
    "Das sind nicht die Durchgänge einer Serie: Es spielen nicht dieselben zwei mit getauschten Seiten.",
  "kind.other-first-leg":
    "Das sind nicht die Durchgänge einer Serie: Die zweite Datei folgte auf einen ersten Durchgang, der anders endete.",
  "out-of-order":
    '"{step}" geht jetzt nicht: Die Partie wartet auf {awaited, select, scenario {das Szenario} team {das Team} shortlist {die Vorauswahl der Ziele} target {das Ziel} draw {das Ziehen der Hürden} arrange {den Aufbau des Parcours} variable {die Variable der Hürde} deploy {den Einsatz eines Operators} attack {einen Angriff oder ein Erholen} aim {die Wahl, wen der Gegenangriff trifft} other {einen Wurf}}.',
  "message-not-object":
    "{message, select, move {Ein Zug} suggestion {Ein Vorschlag} other {Diese Nachricht}} muss ein Objekt mit {fields} sein.",
  "missing-card":
    "Die {card, select, operator {Operatorkarte} target {Zielkarte} challenge {Hürdenkarte} other {Szenariokarte}} fehlt.",
  "unknown-card":
    "Es gibt keine {card, select, operator {Operatorkarte} target {Zielkarte} challenge {Hürdenkarte} other {Szenariokarte}} {given}.",
  "roster-too-small":
    "Das Team braucht {wanted}, aber der {roster, select, named {benannte} generic {generische} other {gesamte}} Kader dieses Decks hat {given}. Wähle den Kader mit allen Operatoren.",
  "not-in-roster":
    "{name} gehört nicht zum {roster, select, named {benannten} generic {generischen} other {gesamten}} Kader.",
  "leg-not-duel":
    "{leg, plural, =1 {Die erste Datei} other {Die zweite Datei}} ist kein Duell, und eine Serie besteht aus zwei Duellen.",
  "leg-called-off":
    "{leg, plural, =1 {Die erste Datei} other {Die zweite Datei}} ist eine abgebrochene Partie, die nicht zählt.",
  "leg-unfinished": "{leg, plural, =1 {Die erste Datei} other {Die zweite Datei}} endet vor dem Ende ihrer Partie.",
  "legs-differ":
    "Das sind nicht die Durchgänge einer Serie: Ihre {part, select, deck {Decks} difficulty {Schwierigkeiten} options {Tischoptionen} scenario {Szenarien} team {Teams} other {Vorauswahlen}} unterscheiden sich.",
  "missing-field": '"{field}" fehlt. Erwartet wird: {wanted}.',
  "wrong-field": '"{field}" muss {wanted} sein, nicht {given}.',
  "wrong-chat-message": 'Eine Chatnachricht braucht einen "text" oder eine "phrase" aus {phrases}.',
  "unknown-step": "Es gibt keinen Schritt vom Typ {given}.",
  "unknown-option": "Es gibt keine Option {given}. Die Optionen sind {options}.",
  "challenge-unnamed": "Hürde {number} liegt inzwischen offen, aber die Partiedatei nennt sie nicht.",
  "variable-spent":
    "Nummer {number} ist verbraucht: Sie wurde bei Hürde {challenge} gespielt, und jede Nummer geht nur einmal pro Mission.",
  "not-on-shortlist": "{name} steht nicht in der Vorauswahl.",
  "target-twice": "{name} steht zweimal in der Vorauswahl.",
  "shortlist-size": "Die Vorauswahl braucht {wanted} Ziele, nicht {given}.",
  "no-coop": "Auf {difficulty} gibt es kein Koop: Dort spielt nur ein Operator.",
  "team-size": "Auf {difficulty} hat das Team die Größe {wanted}, nicht {given}.",
  "draw-size": "Gezogen werden {wanted} Hürden, nicht {given}.",
  "gauntlet-size": "Der Parcours braucht {wanted} Hürden, nicht {given}.",
  "not-in-team": "{name} gehört nicht zu diesem Team.",
  "operator-twice": "{name} ist zweimal im Team.",
  "challenge-twice": "{name} kommt zweimal vor.",
  "not-in-hand": "{name} ist nicht auf der Hand.",
  "others-must-deploy":
    "{names} {count, plural, one {muss} other {müssen}} noch einmal eingesetzt werden, und es ist keine Hürde übrig.",
  "operator-kia": "{name} ist tot.",
  "already-acted": "{name} hat in dieser Runde schon gehandelt.",
  "not-wounded": "{name} ist nicht verwundet.",
  "already-kia": "{name} ist schon tot.",
  "wounded-last-resort": "{name} ist verwundet und wird nur eingesetzt, wenn niemand aktiv ist.",
  "not-a-medic": "{name} ist kein Sani.",
  "no-heals-left": "{name} hat keine Heilung mehr.",
  "already-healed": "{name} hat an dieser Hürde schon eine Heilung versucht.",
  "deck-too-large": "Das Deck ist zu groß: Die Grenze liegt bei {kilobytes} KB.",
  "newer-deck":
    '"deck" ist {format} und damit neuer als das Format {known}, das diese Version liest. Aktualisiere HVT, um es zu öffnen.',
  "file-too-large": "Die Datei ist zu groß für eine Partiedatei: Die Grenze liegt bei {megabytes} MB.",
  "file-too-complex": "Das ist keine Partiedatei: Sie enthält mehr als {most, number} Listen und Objekte.",
  "file-not-json": "Die Datei ist kein gültiges JSON. Der Browser meldet: „{detail}“.",
  "newer-format":
    "Diese Partiedatei hat Format {format} und ist neuer als das Format {known}, das diese Version liest. Aktualisiere HVT, um sie zu öffnen.",
  "wrong-format": '"format" muss eine Zahl von 1 bis {known} sein, nicht {given}.',
  "carried-past-set-up":
    '"carried" ist {carried}, aber übernehmen lassen sich nur Vorbereitungsschritte, und davon hat diese Partie {most}.',
  "illegal-step": "Schritt {step} ist regelwidrig. {why}",
  "forged-step":
    "Schritt {step} ({type}) passt nicht zum Nachweis: In der Partiedatei steht {recorded}, Geheimnis und Startwerte ergeben {fair}.",
  "forged-move":
    "Schritt {step} passt nicht zum Nachweis: In der Partiedatei steht „{recorded}“, Geheimnis und Startwerte ergeben „{fair}“.",
  "deck-too-complex":
    "Das Deck enthält mehr als {most, number} Listen und Objekte, weit mehr Karten, als ein Deck haben darf.",
};
