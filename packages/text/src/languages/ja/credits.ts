export default {
  title: "クレジット",
  game: "ゲーム",
  "game.text":
    "<i>Operator Tactics: HVT</i>は、Terra Conflictusの世界を舞台にしたカードゲームです。ルール、名称、数値の権利は制作者に帰属します。ルールブックはライセンスを付与しておらず、当サイトも権利を主張しません。ここにあるカードとルールの文章は当サイトが書いたものです。",
  icons: "アイコン",
  "icons.text":
    "エンブレムは<emblems>game-icons.net</emblems>のもの（<licence>CC BY 3.0</licence>）で、色を変えて使っています。画面のアイコンは<glyphs>Lucide</glyphs>のもの（ISCライセンス）です。",
  "icons.makers": "game-icons.netのコレクションは、{names}ほかの制作者によるものです。",
  fonts: "フォント",
  "fonts.text":
    "BarlowとBarlow CondensedはThe Barlow Project Authors、Saira Stencil OneはThe Saira Stencil Project Authorsによるもので、いずれも<licence>SIL Open Font License 1.1</licence>で提供されています。",
};
