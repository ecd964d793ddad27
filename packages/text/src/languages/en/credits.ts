export default {
  title: "Credits",
  game: "The game",
  "game.text":
    "<i>Operator Tactics: HVT</i> is a tabletop card game of the Terra Conflictus setting. Its rules, names and numbers belong to its makers. Its rulebook grants no licence, and this site claims none. The wording of the cards and the rules here is our own.",
  icons: "Icons",
  "icons.text":
    "The emblems are from <emblems>game-icons.net</emblems>, under <licence>CC BY 3.0</licence>. We have recoloured them. The interface’s glyphs are from <glyphs>Lucide</glyphs>, under the ISC licence.",
  "icons.makers": "The game-icons.net collection is made by {names} and its other contributors.",
  fonts: "Fonts",
  "fonts.text":
    "Barlow and Barlow Condensed are by The Barlow Project Authors, and Saira Stencil One is by The Saira Stencil Project Authors. All are under the <licence>SIL Open Font License 1.1</licence>.",
} as const;
