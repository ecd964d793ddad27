export default {
  "of.kai-brennan.background": "Hellfire Harriers 第3攻撃航空団",
  "of.kai-brennan.story":
    "Brennanは電力網が崩れる頃に生まれ、砂塵が収まる前に銃を握った。崩れ続ける街での援護はHarriersで学んだ。高所と時間さえあれば、必ず射線を見つける。",
  "of.sela-okafor.background": "元通信諜報員、現在はフリー",
  "of.sela-okafor.story":
    "大国が記録を奪い合う間、Okaforはその間の回線で通信を読んでいた。2060年のネットワークの大半は応急修理された旧式で、彼女は継ぎ目を残らず指させる。",
  "of.dario-vasquez.background": "カルテルから離反した工兵",
  "of.dario-vasquez.story":
    "Vasquezはアマゾンの地下で、カルテルのためにトンネルを崩して腕を磨いた。Makaliでの仕事が惨事に終わり、寝返った。その話は決してしないが、以来、計算を誤ったことはない。",
  "of.amara-diallo.background": "サヘルの野戦外科医",
  "of.amara-diallo.story":
    "大干ばつで地域ごと人々が流民になると、Dialloは移動診療所で亡国地帯まで後を追った。ほかの医師なら荷も解かない場所で、患者の命をつないできた。",
  "of.yusuf-nazari.background": "カリフ連合の潜入諜報員",
  "of.yusuf-nazari.story":
    "亡国地帯の縁で、Nazariはある者には水売り、ある者にはくず鉄屋、またある者にはカルテルの仲介人だった。誰も危険だとは思わなかった。そのために力を尽くしたのだ。",
  "of.cass-murtagh.background": "Royal Phantom Corps 身辺警護",
  "of.cass-murtagh.story":
    "Murtaghはベルト地帯の戦役後に隊を去り、その戦い方を持ち出した。得意なのは廊下と階段。物音を隠そうとはせず、狙ったとおりの力だけを使う。",
  "of.ren-takahashi.background": "強襲チーム指揮官",
  "of.ren-takahashi.story":
    "連邦の高架都市の下には旧市街が沈んでおり、Takahashiは3人編成でそこを戦場にした。誰かが動く前に一線を定め、その内側では一人も失わないと決めている。",
  "of.ilara-nkosi.background": "サヘルの砂漠巡視隊",
  "of.ilara-nkosi.story":
    "Nkosiは手持ちと拾い物だけで、8か月も干ばつ地帯の隊商を追ったことがある。ほかの偵察兵は報告をほら話だと思う。彼女の手帳を見せられるまでは。",
  "of.piotr-czarny.background": "傭兵会社の輸送運転手",
  "of.piotr-czarny.story":
    "Czarnyは待つことの許されない日に、他人の縄張りの道でVolkovの荷を運ぶ。回数はとうに数えるのをやめた。トラックなしで帰ってくることのほうが多い。",
  "of.mirren-voss.background": "元DARPAのドローン技術者",
  "of.mirren-voss.story":
    "自作の警備ロボットが無断で傭兵に渡されたと知り、Vossは連邦の研究所を去った。現場で出会う機械は彼女のものより粗雑で、同じくらい簡単に開けられる。",
  "of.daniyar-bekova.background": "Tempest Riders 援護狙撃手",
  "of.daniyar-bekova.story":
    "包囲された新モスクワで、システムが次々と止まっていた。Bekovaは眼下を貨物が過ぎる中、2日近く照準をのぞき続け、新しい呼び名とともに降りてきた。彼女の引き金は誰にも急かせない。",
  "of.liang-fei.background": "国家保安部から亡命",
  "of.liang-fei.story":
    "Feiはブロックのサイバー部門に6年勤め、UKEの仲介人に連絡をつけて姿を消した。監視国家を土台から見てきたので、出口の地図が頭に入っている。",
  "of.thiago-fontes.background": "アマゾンの密林戦",
  "of.thiago-fontes.story":
    "Fontesは同盟のトンネル戦争で育った。爆薬が指一本ずれれば、仕掛けた本人が埋まる戦場だ。今でも建物を、敵を見る目で調べる。",
  "of.sofia-engstrom.background": "Royal Phantom Corps 衛生隊",
  "of.sofia-engstrom.story":
    "復興戦争の間、Engströmは欧州の水没した沿岸で、物資もないまま嵐と銃火の中で執刀した。仕事は速く、手順は厳格。生きて手術台に着いた者は、たいてい生きて降りる。",
  "of.veda-rashid.background": "元外交諜報員、現在はフリー",
  "of.veda-rashid.story":
    "Rashidは連邦の技術幹部に仲間として交じり、誰が設計図を裏で売っているかを書き留めた。身なりがよく、情報で戦う敵の中にいるときが一番くつろげる。",
  "of.jens-thorvald.background": "ベルト地帯の傭兵用心棒",
  "of.jens-thorvald.story":
    "Thorvaldは独立するまで、傭兵会社の荒事を引き受けていた。荒れ地と接近戦が彼を作った。なかなか倒れず、徹底的で、気配りの要る場ではまるで役に立たない。",
  "of.fatou-balde.background": "サヘルの緊急対応部隊",
  "of.fatou-balde.story":
    "気候が住民を故郷から追ったことが3度あり、どれも事情は違ったが、連合は毎回Baldeに指揮を任せた。なぜあれほど生還したのかと、同僚たちは彼女の人選を研究している。",
  "of.roshan-karimi.background": "Dune Specter計画",
  "of.roshan-karimi.story":
    "Karimiは、待つことを第一の教えとするDune Specterの1期生だ。一度分の水だけで何日も砂に伏せ、風か光が好機をくれるのを待つ。",
  "of.naima-diop.background": "太平洋自由区の海運",
  "of.naima-diop.story":
    "Diopはアフリカ沿岸からFreeholdまで勘で舵を取り、船の動きで狙いを見抜く。連邦の港湾警察が話を聞きたがっているが、本人はそれを推薦状代わりにしている。",
  "of.elin-svensson.background": "現場のシステム技師",
  "of.elin-svensson.story":
    "Svenssonは、工夫と意地で動く欧州洪水地帯の仮設配管で学んだ。合法でも違法でも、どんな機械も、ほかの者が説明書を探す間に直すか壊すかしてしまう。",
  "of.raheel-al-saidani.background": "印パ立入禁止区域",
  "of.raheel-al-saidani.story":
    "禁止区域から細菌兵器の原料を持ち出したい者は、必ずal-Saidaniを通す。制裁名簿に5度載り、5度とも名前は消された。",
  "of.mira-kovacs.background": "元EO諜報員",
  "of.mira-kovacs.story":
    "Kovacsは秘密刑務所からの移送中に、ふっといなくなった。その後、別々の4人が彼女だったと判明している。スキャナーを欺く改造体だと分析官は疑うが、断言はしない。",
  "of.gregor-vanchev.background": "ベルト地帯の亡国",
  "of.gregor-vanchev.story":
    "3人の寡頭が代わる代わるVanchevを雇い、戦争をさせた。今は誰にも従わず、荒野の壁の奥に古参兵と大砲を抱えている。書類の上では警備会社だ。",
  "of.alexei-drobyshev.background": "元EO分析官",
  "of.alexei-drobyshev.story":
    "Drobyshevはプロメテウス連盟と同じく機密の設計図を電波に流したが、目的は金だった。今は武器を売っており、彼に仕組みのわからない大国の秘匿回線はない。",
  "of.sung-min-yeo.background": "太平洋自由区",
  "of.sung-min-yeo.story":
    "Yeoの船は、積荷目録にない改造人間を運ぶ。ブロックは百も承知だ。だが役人たちの買い物の記録を握られているので、野放しのほうが安全だと考えている。",
  "of.tomas-arriaga.background": "SCAの亡国地帯",
  "of.tomas-arriaga.story":
    "Arriagaの乾いた縄張りでは、食事も薬も桶一杯の水も彼から来る。その大義を信じる者はいない。栓を閉められるから従うのだ。",
  "of.rodrigo-espinoza.background": "SCAの南部回廊",
  "of.rodrigo-espinoza.story":
    "Espinozaは銃で南部を押さえ、公共事業で保っている。金で買った敬愛は本物だ。護衛を突破しても、まだ住民が立ちはだかる。",
  "of.vera-marchetti.background": "元NAFの技術幹部",
  "of.vera-marchetti.story":
    "Marchettiは役員室を捨てて海上施設群を手に入れ、盗まれた情報を仕分けて転売している。彼女を追う機関のうち3つは、彼女の顧客でもある。",
  "of.kota-phirum.background": "高地の亡国地帯",
  "of.kota-phirum.story":
    "違法鉱山、峠の通行料、改造労働者の売買が将軍の私兵を養う。10年以上、Phirumに差し向けられた部隊は門に近づくことさえできていない。",
  "of.nessa-brandt.background": "元NAFの生物工学者",
  "of.nessa-brandt.story":
    "Brandtは縁をすべて断ち、Void Walkerになった。金を払えば生きた兵器をあつらえるが、作り方は彼女だけが決める。送り込まれたチームが見たのは、いつも空の実験台だ。",
  "of.felix-brauer.background": "元NAFデルタフォース",
  "of.felix-brauer.story":
    "兵士として学んだことは、軍の発注の仕方も含めて、武器商人にもそのまま役立つとBrauerは気づいた。買い手の大半は断る。その慎重さゆえに恐れられている。",
  "of.mother-caelum.background": "本名 Theodosia Vance",
  "of.mother-caelum.story":
    "1万2千の信徒は、世界は一度倒れなければ直せないと聞かされている。治安当局は公共施設への攻撃4件と死者900人を数える。どちらも彼女を誤解してはいない。",
  "of.dmitri-kashin.background": "元EO潜入工作員",
  "of.dmitri-kashin.story":
    "寡頭国からの帰還命令を、Kashinは鳴らしっぱなしにした。以来、あらゆる勢力と大小の犯罪者のために、相手ごとに別の身分証で働いている。",
  "of.benedetto-marini.background": "地中海の自由港",
  "of.benedetto-marini.story":
    "欧州の闇取引で、Marini家ほど古く顔の広い一家はない。金を受け取った役人が多すぎて、逮捕状に署名する者が見つからない。",
  "of.aziz-borcea.background": "かつての東欧",
  "of.aziz-borcea.story":
    "Borceaは連邦の資金で6年間、同胞の解放のために戦った。そして、支配するほうが好きだと気づいた。小国ながら火砲が多すぎて、誰も正面からは攻めない。",
  "of.kwame-boateng.background": "西アフリカ回廊",
  "of.kwame-boateng.story":
    "麻薬も改造労働者も旧世界の文書も、Boatengの一声でSCAのために西アフリカを渡る。部下の半分は彼が築いたもののために、残りは彼の所業を見たために留まっている。",
  "of.yara-okonkwo.background": "元ACUの遺伝学者",
  "of.yara-okonkwo.story":
    "連邦の傭兵会社に研究を横取りされ、Okonkwoは成果を消去し、手法を頭に入れて去った。今、彼女の仕事を目にした医師は自然死と書く。",
  "of.harlan-vex.background": "NAF議会",
  "of.harlan-vex.story":
    "Vexは20年にわたり連邦の法律を起草し、そのうち2年は清廉だった。寡頭国もブロックも6つの私兵団も、連邦の調達情報に金を払う。真の才能は、客同士を会わせないことだ。",
  "of.zora-kadic.background": "プロメテウス連盟の協力者",
  "of.zora-kadic.story":
    "寡頭国でKadicほど機密を漏らす者はいない。万人に明かされた秘密は爆弾より効く、が持論だ。投獄するか雇うかで、諜報機関の意見は真っ二つに割れている。",
  "of.brother-elias.background": "本名 Mikael Strand",
  "of.brother-elias.story":
    "Eliasは、大国がわざと気候を壊したと説く。弟子たちは抗議活動から始め、今では大国の建造物を爆破している。摘発はたいてい手遅れだ。",
  "of.empress-solange.background": "本名 Ama Asante",
  "of.empress-solange.story":
    "アフリカに彼女の闇市より大きなものはない。子どもたちはSolangeの金で学び、水を飲み、医者にかかる。その金は、麻薬と銃と改造人間を大陸中に運んで得たものだ。",
  "of.soren-haas.background": "元認可の遺伝子改造技師",
  "of.soren-haas.story":
    "Haasは被験者の同意を取らなくなり、地位を失った。今の研究対象は心だ。逃げたいという思いが芽生えない労働者を作ろうとしている。",
  "of.nadia-reyes.background": "暗殺の請負市場",
  "of.nadia-reyes.story":
    "Reyesほど経歴のきれいな殺し屋はいない。仕事を見た者はなく、痕跡を見つけた鑑識もない。標的より速く動き、スキャナーごとに別人と映るよう改造されている。",
  "of.colm-ashby.background": "元Royal Phantom Corps",
  "of.colm-ashby.story":
    "Ashbyは寡頭国の傭兵の余剰品を買い取り、同盟、カリフ連合、現金のある軍閥へ陸送する。返金を求める羽目になった客はまだいない。",
  "of.yevgeny-rykov.background": "元EO分析官",
  "of.yevgeny-rykov.story":
    "机上の数字は、大停電のいくつかが土地を奪うための上層部の自作自演だと告げていた。Rykovはそれを公表し、やがて爆弾に走った。壊す物を使うのが兵士でも家族でも、彼には同じだ。",
  "of.benedikt-horak.background": "分裂したベルト地帯",
  "of.benedikt-horak.story":
    "2040年代に国々が崩れたとき、武器庫を調べた者はいなかった。Horakは失われた倉庫を探し当て、品質を保証し、ベルト地帯の銃声のする所へ送る。",
  "of.valentina-sereni.background": "UKEの闇市場",
  "of.valentina-sereni.story":
    "文書戦争で失われたとされる物の多くは、値上がりを見込んだ持ち主が隠しただけだ。Sereniはその買い手を見つける。友人には欧州の密輸業者と、Void Walkerの一団がいる。一団では済まないかもしれない。",
  "of.otto-pfeiffer.background": "元NCB随一の遺伝子改造技師",
  "of.otto-pfeiffer.story":
    "ブロックはPfeifferを最高の遺伝学者と称え、のちに本人の意思に反する改造の罪で追放した。実験は4年間ひそかに続いており、費用は寡頭国の犯罪者が払っている。",
  "of.vadim-makarov.background": "NCBのサイバー部門",
  "of.vadim-makarov.story":
    "Makarovは今もブロックのために回線を攻撃しているが、2年前から命令書と仕事の中身は一致しない。カリフ連合に諜報システムを売り、頼まれもせずVoid Walkerの隠れ家を地図にしている。",
  "of.cecile-beaumont.background": "UKE政府",
  "of.cecile-beaumont.story":
    "Beaumontは欧州経済の舵取りに加わっている。同時に9年前から、欧州の銀行を寡頭国の裏社会に引き合わせてきた。同じことをする公職者はほかにも大勢おり、彼女はその名前を握っている。",
};
