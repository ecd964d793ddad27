export default {
  title: "Nachweise",
  game: "Das Spiel",
  "game.text":
    "<i>Operator Tactics: HVT</i> ist ein Kartenspiel aus der Welt von Terra Conflictus. Regeln, Namen und Zahlen gehören seinen Urhebern. Das Regelheft erteilt keine Lizenz, und diese Seite beansprucht keine. Die Texte der Karten und Regeln hier stammen von uns.",
  icons: "Symbole",
  "icons.text":
    "Die Embleme stammen von <emblems>game-icons.net</emblems> und stehen unter <licence>CC BY 3.0</licence>. Wir haben sie umgefärbt. Die Symbole der Oberfläche stammen von <glyphs>Lucide</glyphs> und stehen unter der ISC-Lizenz.",
  "icons.makers": "Die Sammlung game-icons.net stammt unter anderem von {names}.",
  fonts: "Schriften",
  "fonts.text":
    "Barlow und Barlow Condensed stammen von The Barlow Project Authors, Saira Stencil One von The Saira Stencil Project Authors. Alle stehen unter der <licence>SIL Open Font License 1.1</licence>.",
};
