export default {
  "of.kai-brennan.background": "Hellfire Harriers, 3rd Strike Wing",
  "of.kai-brennan.story":
    "Brennan was born as the grids were failing, and first held a rifle before the dust had settled. The Harriers taught him to cover streets that are still falling down. Give him a high place and enough time, and he will find an angle.",
  "of.sela-okafor.background": "Signals intelligence, now freelance",
  "of.sela-okafor.story":
    "While rival powers fought over the archives, Okafor sat on the wire between them and read the traffic. Most networks in 2060 are old ones with hasty repairs, and she can point to each repair.",
  "of.dario-vasquez.background": "Cartel engineer, defected",
  "of.dario-vasquez.story":
    "Vasquez served his apprenticeship under the Amazon, bringing tunnels down for a cartel. He changed sides when a job at Makali ended badly. He will not discuss it, and his sums have been right ever since.",
  "of.amara-diallo.background": "Field surgeon in the Sahel",
  "of.amara-diallo.story":
    "When the Great Drought put whole regions on the road, Diallo followed them into ghost country with a clinic on wheels. She has held patients together in places where other surgeons would not unpack.",
  "of.yusuf-nazari.background": "Caliphate intelligence, deep cover",
  "of.yusuf-nazari.story":
    "Along the edge of ghost country, some knew Nazari as a seller of water, some as a scrap dealer, and some as a cartel's go-between. None of them ever thought him dangerous, and he worked hard for that.",
  "of.cass-murtagh.background": "Royal Phantom Corps, close protection",
  "of.cass-murtagh.story":
    "Murtagh left the Corps after its campaign in the Belt, and took its way of fighting with her. Corridors and stairwells suit her. She makes no effort to go unheard, and uses exactly as much force as she means to.",
  "of.ren-takahashi.background": "Strike team commander",
  "of.ren-takahashi.story":
    "Below the Federation's raised cities lie the old streets, under water, and Takahashi worked them with teams of three. He decides where the line is before anyone moves, and expects to lose nobody behind it.",
  "of.ilara-nkosi.background": "Desert patrol in the Sahel",
  "of.ilara-nkosi.story":
    "Nkosi once shadowed the caravans across the drought lands for eight months, living on what she carried and found. Other scouts take her reports for tall stories, and then they are shown her notebooks.",
  "of.piotr-czarny.background": "Convoy driver for a PMC",
  "of.piotr-czarny.story":
    "Czarny hauls Volkov freight down roads that somebody else claims, on days when waiting is not allowed. He stopped counting the trips long ago. More often than not, he has come back without the truck.",
  "of.mirren-voss.background": "Drone engineer, once of DARPA",
  "of.mirren-voss.story":
    "Voss walked out of a Federation lab on learning that her robot sentries had been handed to mercenaries behind her back. The machines that she meets in the field are cruder than hers, and she opens them just as easily.",
  "of.daniyar-bekova.background": "Tempest Riders, overwatch",
  "of.daniyar-bekova.story":
    "New Moscow was under siege and its systems were failing one after another. Bekova stayed at her scope for the better part of two days while the freight rolled by underneath, and came down with a new name. Nobody can hurry her trigger.",
  "of.liang-fei.background": "State security, defected",
  "of.liang-fei.story":
    "Fei gave the Bloc's cyber service six years, then got word to a broker in the UKE and was gone. Having seen the surveillance state from its foundations, Fei carries a map of its exits.",
  "of.thiago-fontes.background": "Jungle warfare in the Amazon",
  "of.thiago-fontes.story":
    "Fontes came up through the Alliance's tunnel wars, where a charge set a thumb's width off would bury the man who set it. He still studies a building as though it were the enemy.",
  "of.sofia-engstrom.background": "Royal Phantom Corps, medical service",
  "of.sofia-engstrom.story":
    "Engström spent the reconstruction wars on Europe's drowned coasts, operating through storms and gunfire with nothing in the stores. She works quickly and in strict order. Whoever reaches her table alive tends to leave it so.",
  "of.veda-rashid.background": "Diplomatic intelligence, now freelance",
  "of.veda-rashid.story":
    "Rashid sat among the Federation's technology chiefs as one of their own, and noted which of them were selling designs out of the back door. She is most at home among enemies who dress well and fight with what they know.",
  "of.jens-thorvald.background": "PMC enforcer in the Belt",
  "of.jens-thorvald.story":
    "Thorvald did a mercenary company's rough work until he chose to hire himself out. Broken ground and short distances made him what he is: slow to fall, thorough, and of no use where tact is needed.",
  "of.fatou-balde.background": "Rapid response in the Sahel",
  "of.fatou-balde.story":
    "Three times the climate drove a population from its home, no two alike, and each time the Coalition put Balde in charge. Fellow officers go over the teams that she picked, to learn why so many of them came back.",
  "of.roshan-karimi.background": "Dune Specter programme",
  "of.roshan-karimi.story":
    "Karimi belongs to the first school of Dune Specters, whose chief lesson is to wait. He will lie in the sand for days on one load of water, until the wind or the light gives him his chance.",
  "of.naima-diop.background": "Pacific Free Zone shipping",
  "of.naima-diop.story":
    "Diop steers by feel, from the coasts of Africa to the Freehold, and can tell what a ship is up to from how it moves. The Federation's harbour police would like a word with her, which she offers as a reference.",
  "of.elin-svensson.background": "Field systems engineer",
  "of.elin-svensson.story":
    "Svensson learned on the makeshift plumbing of Europe's flood zones, which runs on ingenuity and refusal to quit. Hand her any machine, lawful or not, and she will have it mended or ruined while others look for the instructions.",
  "of.raheel-al-saidani.background": "Indo-Pakistani Forbidden Zone",
  "of.raheel-al-saidani.story":
    "Whoever wants the raw stuff of a germ weapon out of the Forbidden Zone goes through al-Saidani. Sanctions have named this broker five times, and five times the name has been struck out again.",
  "of.mira-kovacs.background": "Once of EO intelligence",
  "of.mira-kovacs.story":
    "Kovacs was being moved from a secret prison when she ceased to be there. Four different people have since turned out to be her. Analysts suspect a body forged to fool scanners, but would not swear to it.",
  "of.gregor-vanchev.background": "Ghost country in the Belt",
  "of.gregor-vanchev.story":
    "Three oligarchs in turn paid Vanchev to fight their wars. Now he answers to nobody, and keeps his veterans and his guns behind walls in the wasteland. On paper, it is a business that supplies guards.",
  "of.alexei-drobyshev.background": "Once an EO analyst",
  "of.alexei-drobyshev.story":
    "Drobyshev put secret blueprints on the air as the Prometheus League does, except that he did it to get rich. He sells weapons these days, and there is no great power whose secure lines he does not understand.",
  "of.sung-min-yeo.background": "Pacific Free Zone",
  "of.sung-min-yeo.story":
    "Yeo's ships carry gene-forged people who appear on no manifest. The Bloc is well aware of it. But he has a file on how its officials do their buying, so they find it safer to leave him at large.",
  "of.tomas-arriaga.background": "Ghost country in the SCA",
  "of.tomas-arriaga.story":
    "In Arriaga's stretch of the dry lands, every meal, every dose and every bucket comes from him. Nobody there believes in his cause. They obey because he can close the valve.",
  "of.rodrigo-espinoza.background": "The SCA's southern corridor",
  "of.rodrigo-espinoza.story":
    "Espinoza holds the south with gunmen, and keeps it with public works. The affection that he has bought is real, so whoever gets past his guards will still have his people to answer to.",
  "of.vera-marchetti.background": "Once a NAF technology chief",
  "of.vera-marchetti.story":
    "Marchetti traded her corner office for a string of offshore rigs, where stolen intelligence is sorted and sold on. Three of the agencies that want her caught also have accounts with her.",
  "of.kota-phirum.background": "Highland ghost country",
  "of.kota-phirum.story":
    "Unlawful mines, tolls on the passes and a trade in forged workers pay for the general's own army. In more than a decade, no force sent against Phirum has come within reach of the gate.",
  "of.nessa-brandt.background": "Once a NAF bioengineer",
  "of.nessa-brandt.story":
    "Brandt cut her ties and became a Void Walker. She will tailor a living weapon for whoever pays, though she alone decides how it is made. Every team sent to stop her has found the benches cleared.",
  "of.felix-brauer.background": "Once of the NAF's Delta Force",
  "of.felix-brauer.story":
    "Brauer noticed that all he had learned as a soldier would serve a gunrunner just as well, not least how armies place their orders. He turns most buyers away, and that care is why he is feared.",
  "of.mother-caelum.background": "Born Theodosia Vance",
  "of.mother-caelum.story":
    "Her flock, twelve thousand strong, hears that the world must fall before it can be mended. The security services count four attacks on public works, and 900 dead. Neither has misunderstood her.",
  "of.dmitri-kashin.background": "Once an EO agent under cover",
  "of.dmitri-kashin.story":
    "The Oligarchy called Kashin home, and he let the call ring. He has since worked for all sides and for criminals of every rank, with a different set of papers for each.",
  "of.benedetto-marini.background": "A Mediterranean free port",
  "of.benedetto-marini.story":
    "No house in Europe's underground trade is older or better connected than Marini's. So many officials have taken his money that a warrant for him never finds anyone willing to sign it.",
  "of.aziz-borcea.background": "What was Eastern Europe",
  "of.aziz-borcea.story":
    "For six years Borcea fought to free his people, on the Federation's money. Then he found that he preferred ruling them. His little state has so much artillery that nobody will risk a frontal attack.",
  "of.kwame-boateng.background": "The West African corridor",
  "of.kwame-boateng.story":
    "Drugs, forged workers and papers from the old world all cross West Africa for the SCA on Boateng's word. Half of those under him stay for what he has built, and half for what they have seen him do.",
  "of.yara-okonkwo.background": "Once an ACU geneticist",
  "of.yara-okonkwo.story":
    "A Federation mercenary firm took over Okonkwo's project without asking. She wiped the lab's results and left with the method in her head. Doctors who see her work now write down natural causes.",
  "of.harlan-vex.background": "The NAF legislature",
  "of.harlan-vex.story":
    "Vex has been drafting the Federation's laws for two decades, and was honest for two years of them. The Oligarchy, the Bloc and six private armies all pay to learn what it is buying. His real talent lies in keeping them apart.",
  "of.zora-kadic.background": "Allied to the Prometheus League",
  "of.zora-kadic.story":
    "Nobody in the Oligarchy's lands leaks more than Kadic, who holds that a secret told to everyone does more harm than a bomb. The spy agencies are evenly split over whether to jail her or hire her.",
  "of.brother-elias.background": "Born Mikael Strand",
  "of.brother-elias.story":
    "Elias teaches that the great powers wrecked the climate on purpose. His disciples began with protests, and have moved on to blowing up what those powers build. The raids on them usually arrive late.",
  "of.empress-solange.background": "Born Ama Asante",
  "of.empress-solange.story":
    "No unofficial market in Africa is bigger than hers. Children learn, drink and see a doctor at Solange's expense, and the money comes from moving drugs, guns and forged people across a continent.",
  "of.soren-haas.background": "Once a licensed gene-forger",
  "of.soren-haas.story":
    "Haas lost his standing when he stopped asking his subjects' permission. His present work is on the mind: he is making a labourer in whom the wish to escape cannot form.",
  "of.nadia-reyes.background": "The contract market",
  "of.nadia-reyes.story":
    "No killer for hire has a tidier history than Reyes. Nobody has seen her work, and no laboratory has found a trace of it. She was forged to move faster than her marks, and to read differently on every scanner.",
  "of.colm-ashby.background": "Once of the Royal Phantom Corps",
  "of.colm-ashby.story":
    "Ashby buys whatever the Oligarchy's mercenaries have to spare, and trucks it to the Alliance, the Caliphate and any warlord with cash. No customer has yet had cause to ask for a refund.",
  "of.yevgeny-rykov.background": "Once an EO analyst",
  "of.yevgeny-rykov.story":
    "The figures on Rykov's desk told him that his masters had staged some of the great blackouts to seize land. He made them public, and then turned to bombs. It is all one to him whether soldiers or families use what he destroys.",
  "of.benedikt-horak.background": "The Balkanized Belt",
  "of.benedikt-horak.story":
    "When nations came apart in the 2040s, no one took stock of their armouries. Horak tracks the lost depots down, vouches for the goods, and sends them along the Belt to wherever there is shooting.",
  "of.valentina-sereni.background": "The UKE's black market",
  "of.valentina-sereni.story":
    "Much that is listed as lost in the Document Wars was only hidden, by owners with an eye for a price. Sereni finds them buyers. Her friends include Europe's smugglers and a ring of Void Walkers, perhaps several.",
  "of.otto-pfeiffer.background": "Once the NCB's foremost gene-forger",
  "of.otto-pfeiffer.story":
    "The Bloc honoured Pfeiffer above all its geneticists, then outlawed him for altering people against their will. The experiments have gone on in hiding for four years, with criminals in the Oligarchy paying the bills.",
  "of.vadim-makarov.background": "The NCB's cyber service",
  "of.vadim-makarov.story":
    "Makarov still attacks networks for the Bloc, but his orders stopped describing his work two years ago. He has sold spying systems to the Caliphate, and is charting the Void Walkers' hideouts at nobody's request.",
  "of.cecile-beaumont.background": "The UKE government",
  "of.cecile-beaumont.story":
    "Beaumont helps to steer Europe's economy. For nine years she has also introduced its banks to the Oligarchy's underworld. She is far from the only one in office who does, and she has the others' names.",
} as const;
