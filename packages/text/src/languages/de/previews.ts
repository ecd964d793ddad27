export default {
  pitch: "Ein kurzes Duell mit Würfeln und Karten. Einer stellt die Falle. Der andere geht hinein.",
  noScript: "HVT braucht JavaScript, um den Tisch zu zeigen.",
  invite: "Du bist zu HVT eingeladen",
  "invite.about":
    "Ein kurzes Spiel mit Würfeln und Karten: eine Serie mit zwei Durchgängen, ein Duell oder eine Koop-Mission. Der Link verrät, was es ist.",
  profile: "@{handle} spielt {game}",
  "profile.provisional": "@{handle}: {rating}, vorläufig",
  "profile.rated": "@{handle}: Wertung {rating}",
  "profile.about":
    "Nach {count, plural, one {# gewerteten Serie} other {# gewerteten Serien}} {game}. Die Wertung misst Entscheidungen, die Würfel ändern sie also nicht.",
  series: "{state, select, over {Replay der Serie} other {Serie live}}: {operators} gegen {hvt}",
  "series.about": "Zwei Durchgänge {game} mit Seitenwechsel, auf {difficulty}.",
  duel: "{state, select, over {Replay} other {Live}}: {operators} gegen {hvt}",
  mission: "{state, select, over {Replay} other {Live}}: {operators} auf Mission",
  "match.about": "Eine Partie {game}, auf {difficulty}.",
  daily: "Die Tagesmission",
  "daily.about": "Ein Team, ein Ziel und {count} verdeckte Hürden, für alle gleich. Du hast einen Lauf.",
  gauntlet: "{builder} hat einen Parcours gebaut",
  "gauntlet.about":
    "{count} verdeckte Hürden stehen zwischen deinem Team und {target}, auf {difficulty}. Du hast einen Lauf.",
};
