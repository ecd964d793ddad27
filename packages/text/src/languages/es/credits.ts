export default {
  title: "Créditos",
  game: "El juego",
  "game.text":
    "<i>Operator Tactics: HVT</i> es un juego de cartas ambientado en Terra Conflictus. Sus reglas, nombres y cifras pertenecen a sus creadores. Su reglamento no concede ninguna licencia, y este sitio no reclama ninguna. La redacción de las cartas y las reglas de aquí es nuestra.",
  icons: "Iconos",
  "icons.text":
    "Los emblemas son de <emblems>game-icons.net</emblems>, con licencia <licence>CC BY 3.0</licence>. Les hemos cambiado el color. Los iconos de la interfaz son de <glyphs>Lucide</glyphs>, con licencia ISC.",
  "icons.makers": "La colección de game-icons.net es obra de {names}, entre otros colaboradores.",
  fonts: "Tipografías",
  "fonts.text":
    "Barlow y Barlow Condensed son de The Barlow Project Authors, y Saira Stencil One es de The Saira Stencil Project Authors. Todas tienen la licencia <licence>SIL Open Font License 1.1</licence>.",
};
