export default {
  "remark.ahead": "Der Vorteil zeigt sich erst später.",
  "remark.noRoll": "An keinem einzelnen Wurf ist es zu sehen: Der Vorteil zeigt sich erst später.",
  "deploy.clears":
    "{better} schafft es mit {faces, plural, one {# Würfelseite} other {# Würfelseiten}}, {played} mit {other}.",
  "deploy.killed":
    "{played} stirbt bei {faces, plural, one {# Würfelseite} other {# Würfelseiten}}, {better} bei {other}.",
  "deploy.crit": "Eine 6 macht {better} wieder aktiv.",
  "deploy.sparesAttack":
    "Das schont {played} für den Showdown: Dort trifft {played} mit {needs}, {better} mit {other}.",
  "deploy.sparesMedic": "Das schont {played}, einen Sani, der noch heilen kann.",
  "deploy.owed": "{better} war noch nicht im Einsatz, und alle müssen einmal ran.",
  "heal.gain": "{name} trifft das Ziel aktiv mit {active}, verwundet mit {wounded}.",
  "heal.works":
    "Die Heilung macht {name} mit {faces, plural, one {# Würfelseite} other {# Würfelseiten}} wieder aktiv, und das Team setzt danach trotzdem jemanden ein.",
  "heal.wasted": "Die Heilung hat einen Versuch verbraucht, den {medic} für eine spätere Hürde hätte aufheben können.",
  "order.later":
    "Später am Zug hätte {played} erst den Wurf von {better} gesehen und dann zwischen einem Angriff mit {needs} und Erholen gewählt.",
  "order.only": "Beide handeln in dieser Runde, nur die Reihenfolge ist anders.",
  "attack.hits":
    "{name} trifft mit {faces, plural, one {# Würfelseite} other {# Würfelseiten}}, und Erholen macht keinen Schaden.",
  "attack.left": "Das Ziel hat in Runde {turn} von {turns} noch {hp} LP.",
  "recover.works":
    "Erholen gelingt mit {faces, plural, one {# Würfelseite} other {# Würfelseiten}}, und dann kann ein einzelner Schuss {name} nicht töten.",
  "shot.kills":
    "Der Schuss tötet {better} mit {faces, plural, one {# Würfelseite} other {# Würfelseiten}} und kann {played} nur verwunden.",
  "shot.cuts":
    "Ein Treffer senkt den Angriff bei {better} von {faces, plural, one {# Würfelseite} other {# Würfelseiten}} auf {left}, bei {played} von {other} auf {otherLeft}.",
  "shot.frees": "Ist {played} tot, passt niemand mehr zur Schwachstelle. Dann improvisiert {freed} und trifft öfter.",
  "target.hits":
    "{name} trifft {soft} mit {faces, plural, one {# Würfelseite} other {# Würfelseiten}}, {tough} mit {other}.",
  "target.fires": "{tough} schießt mit {needs} zurück, {soft} mit {other}.",
  "target.strip": "{name} greift {target} an",
  "draft.order": "Die fünf Karten waren richtig, nur ihre Reihenfolge ist anders.",
  "draft.harder": "Im härtesten Fall verlangt „{missed}“ vom Team {needs} und „{kept}“ {other}.",
  "keeps.deadly":
    "Das bewahrt die {number}, die tödliche Nummer {count, plural, one {von Hürde} other {der Hürden}} {places}.",
  "keeps.hard": "Das bewahrt die {number} für Hürde {place}, wo sie {asks} verlangt.",
  "spent.deadly":
    "Das hat die {number} verbraucht, die tödliche Nummer {count, plural, one {von Hürde} other {der Hürden}} {places}.",
  "spent.hard":
    "Das hat die {played} verbraucht. Bei Hürde {place} ({name}) verlangt sie {asks}, die {better} dagegen {otherAsks}.",
  "variable.clears":
    "{name} überwindet die {better} mit {faces, plural, one {# Würfelseite} other {# Würfelseiten}}, die {played} mit {other}.",
  "variable.deadly": "Die {better} ist hier tödlich: Eine gewürfelte 1 tötet sofort.",
  "variable.heals": "Bei der {played} macht eine gewürfelte 6 {name} wieder aktiv.",
  "variable.strip": "{name} bei der {number}, {variable}",
};
