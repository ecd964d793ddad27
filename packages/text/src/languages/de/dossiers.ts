export default {
  "of.kai-brennan.background": "Hellfire Harriers, 3. Geschwader",
  "of.kai-brennan.story":
    "Brennan kam zur Welt, als die Stromnetze ausfielen, und hielt ein Gewehr, ehe sich der Staub gelegt hatte. Die Harriers lehrten ihn, Straßen zu sichern, die noch einstürzen. Gib ihm Höhe und Zeit, und er findet einen Winkel.",
  "of.sela-okafor.background": "Funkaufklärung, heute selbstständig",
  "of.sela-okafor.story":
    "Während die Mächte um die Archive kämpften, saß Okafor in der Leitung dazwischen und las mit. Die meisten Netze von 2060 sind alt und hastig geflickt, und sie kann auf jeden Flicken zeigen.",
  "of.dario-vasquez.background": "Kartellingenieur, übergelaufen",
  "of.dario-vasquez.story":
    "Vasquez lernte unter dem Amazonas, wo er für ein Kartell Tunnel sprengte. Als ein Auftrag in Makali übel ausging, wechselte er die Seite. Er spricht nicht darüber, und seither stimmen seine Rechnungen.",
  "of.amara-diallo.background": "Feldchirurgin im Sahel",
  "of.amara-diallo.story":
    "Als die Große Dürre ganze Regionen auf die Straße trieb, folgte Diallo ihnen mit einer rollenden Klinik ins Geisterland. Sie hat Menschen an Orten gerettet, an denen andere nicht einmal auspacken würden.",
  "of.yusuf-nazari.background": "Geheimdienst des Kalifats, verdeckt",
  "of.yusuf-nazari.story":
    "Am Rand des Geisterlands kannten die einen Nazari als Wasserverkäufer, andere als Schrotthändler oder als Mittelsmann eines Kartells. Keiner hielt ihn je für gefährlich, und dafür hat er hart gearbeitet.",
  "of.cass-murtagh.background": "Royal Phantom Corps, Personenschutz",
  "of.cass-murtagh.story":
    "Murtagh verließ das Korps nach dem Feldzug im Gürtel und nahm dessen Kampfstil mit. Flure und Treppenhäuser liegen ihr. Leise zu sein versucht sie nicht, und sie setzt genau so viel Kraft ein, wie sie will.",
  "of.ren-takahashi.background": "Anführer eines Stoßtrupps",
  "of.ren-takahashi.story":
    "Unter den erhöhten Städten der Föderation liegen die alten Straßen im Wasser, und dort arbeitete Takahashi mit Dreierteams. Er zieht die Linie, bevor sich jemand rührt, und will dahinter niemanden verlieren.",
  "of.ilara-nkosi.background": "Wüstenpatrouille im Sahel",
  "of.ilara-nkosi.story":
    "Acht Monate lang folgte Nkosi den Karawanen durchs Dürreland und lebte von dem, was sie trug und fand. Andere Späher halten ihre Berichte für Märchen, bis sie ihre Notizbücher sehen.",
  "of.piotr-czarny.background": "Konvoifahrer einer Söldnerfirma",
  "of.piotr-czarny.story":
    "Czarny fährt Volkov-Fracht über Straßen, die andere beanspruchen, an Tagen, an denen Warten verboten ist. Die Touren zählt er längst nicht mehr. Meistens kam er ohne den Lkw zurück.",
  "of.mirren-voss.background": "Drohneningenieurin, früher DARPA",
  "of.mirren-voss.story":
    "Voss verließ ein Labor der Föderation, als sie erfuhr, dass ihre Wachroboter heimlich an Söldner gegangen waren. Die Maschinen, die sie im Einsatz trifft, sind plumper als ihre, und sie öffnet sie genauso leicht.",
  "of.daniyar-bekova.background": "Tempest Riders, Feuerschutz",
  "of.daniyar-bekova.story":
    "Neu-Moskau wurde belagert, ein System nach dem anderen fiel aus. Bekova blieb fast zwei Tage am Zielfernrohr, während unten die Fracht vorbeirollte, und stieg mit einem neuen Namen herab. Ihren Abzug hetzt niemand.",
  "of.liang-fei.background": "Staatssicherheit, übergelaufen",
  "of.liang-fei.story":
    "Fei diente sechs Jahre im Cyberdienst des Blocks, gab dann einem Vermittler im UKE Bescheid und war fort. Wer den Überwachungsstaat vom Fundament an kennt, hat auch den Plan seiner Ausgänge im Kopf.",
  "of.thiago-fontes.background": "Dschungelkrieg am Amazonas",
  "of.thiago-fontes.story":
    "Fontes lernte in den Tunnelkriegen der Allianz, wo eine Ladung, einen Daumen breit daneben, den begrub, der sie legte. Noch heute mustert er jedes Gebäude wie einen Feind.",
  "of.sofia-engstrom.background": "Royal Phantom Corps, Sanitätsdienst",
  "of.sofia-engstrom.story":
    "In den Wiederaufbaukriegen operierte Engström an Europas versunkenen Küsten, bei Sturm und Beschuss und mit leerem Lager. Sie arbeitet schnell und streng der Reihe nach. Wer lebend auf ihren Tisch kommt, verlässt ihn meist auch so.",
  "of.veda-rashid.background": "Diplomatische Spionage, heute selbstständig",
  "of.veda-rashid.story":
    "Rashid saß als eine der Ihren unter den Technikchefs der Föderation und notierte, wer Baupläne durch die Hintertür verkaufte. Am wohlsten fühlt sie sich unter Feinden, die sich gut kleiden und mit Wissen kämpfen.",
  "of.jens-thorvald.background": "Söldner fürs Grobe im Gürtel",
  "of.jens-thorvald.story":
    "Thorvald erledigte das Grobe für eine Söldnerfirma, bis er sich selbst vermietete. Trümmerland und kurze Distanzen haben ihn geformt: schwer umzuwerfen, gründlich und nutzlos, wo Takt gefragt ist.",
  "of.fatou-balde.background": "Eingreiftruppe im Sahel",
  "of.fatou-balde.story":
    "Dreimal vertrieb das Klima ein Volk, jedes Mal anders, und jedes Mal gab die Koalition Balde das Kommando. Andere Offiziere studieren ihre Teams, um zu verstehen, warum so viele zurückkamen.",
  "of.roshan-karimi.background": "Dune-Specter-Programm",
  "of.roshan-karimi.story":
    "Karimi gehört zum ersten Jahrgang der Dune Specters, deren wichtigste Lektion das Warten ist. Mit einer Ration Wasser liegt er tagelang im Sand, bis Wind oder Licht ihm seine Chance geben.",
  "of.naima-diop.background": "Schifffahrt in der Pazifischen Freizone",
  "of.naima-diop.story":
    "Diop steuert nach Gefühl, von Afrikas Küsten bis zum Freehold, und sieht einem Schiff an der Fahrt an, was es vorhat. Die Hafenpolizei der Föderation würde sie gern sprechen, was sie als Referenz angibt.",
  "of.elin-svensson.background": "Systemtechnikerin im Feld",
  "of.elin-svensson.story":
    "Svensson lernte an den Notleitungen von Europas Flutgebieten, die mit Einfallsreichtum und Sturheit laufen. Gib ihr irgendeine Maschine, legal oder nicht: Sie ist repariert oder ruiniert, während andere die Anleitung suchen.",
  "of.raheel-al-saidani.background": "Indisch-pakistanische Sperrzone",
  "of.raheel-al-saidani.story":
    "Wer den Rohstoff für eine Keimwaffe aus der Sperrzone will, kommt an al-Saidani nicht vorbei. Fünfmal stand der Name auf Sanktionslisten, und fünfmal wurde er wieder gestrichen.",
  "of.mira-kovacs.background": "Früher beim Geheimdienst der EO",
  "of.mira-kovacs.story":
    "Kovacs wurde gerade aus einem Geheimgefängnis verlegt, als sie plötzlich nicht mehr da war. Vier verschiedene Personen haben sich seither als sie entpuppt. Analysten vermuten einen Körper, der Scanner täuschen soll, würden es aber nicht beschwören.",
  "of.gregor-vanchev.background": "Geisterland im Gürtel",
  "of.gregor-vanchev.story":
    "Drei Oligarchen nacheinander bezahlten Vanchev für ihre Kriege. Heute gehorcht er niemandem und hält Veteranen und Geschütze hinter Mauern im Ödland. Auf dem Papier ist es ein Wachdienst.",
  "of.alexei-drobyshev.background": "Früher Analyst der EO",
  "of.alexei-drobyshev.story":
    "Drobyshev sendete geheime Baupläne wie die Prometheus-Liga, nur eben, um reich zu werden. Heute verkauft er Waffen, und es gibt keine Großmacht, deren sichere Leitungen er nicht versteht.",
  "of.sung-min-yeo.background": "Pazifische Freizone",
  "of.sung-min-yeo.story":
    "Yeos Schiffe befördern gezüchtete Menschen, die auf keiner Frachtliste stehen. Der Block weiß das genau. Doch Yeo hat eine Akte über die Einkäufe seiner Beamten, also lässt man ihn lieber laufen.",
  "of.tomas-arriaga.background": "Geisterland in der SCA",
  "of.tomas-arriaga.story":
    "In Arriagas Teil des Dürrelands kommt jede Mahlzeit, jede Dosis und jeder Eimer von ihm. An seine Sache glaubt dort keiner. Man gehorcht, weil er das Ventil schließen kann.",
  "of.rodrigo-espinoza.background": "Südkorridor der SCA",
  "of.rodrigo-espinoza.story":
    "Espinoza nimmt den Süden mit Bewaffneten und behält ihn mit Bauprojekten. Die gekaufte Zuneigung ist echt: Wer an seinen Wachen vorbeikommt, hat es noch mit seinem Volk zu tun.",
  "of.vera-marchetti.background": "Früher Technikchefin in der NAF",
  "of.vera-marchetti.story":
    "Marchetti tauschte ihr Eckbüro gegen eine Kette von Bohrinseln, auf denen gestohlenes Wissen sortiert und weiterverkauft wird. Drei der Dienste, die sie fassen wollen, sind auch ihre Kunden.",
  "of.kota-phirum.background": "Geisterland im Hochland",
  "of.kota-phirum.story":
    "Illegale Minen, Zölle an den Pässen und der Handel mit gezüchteten Arbeitern bezahlen die Armee des Generals. In über zehn Jahren kam keine Truppe, die gegen Phirum zog, auch nur ans Tor.",
  "of.nessa-brandt.background": "Früher Bioingenieurin der NAF",
  "of.nessa-brandt.story":
    "Brandt brach alle Brücken ab und ging zu den Void Walkers. Wer zahlt, bekommt eine lebende Waffe nach Maß, doch über das Wie entscheidet sie allein. Jedes Team, das sie stoppen sollte, fand leere Labortische.",
  "of.felix-brauer.background": "Früher bei der Delta Force der NAF",
  "of.felix-brauer.story":
    "Brauer merkte, dass alles, was er als Soldat gelernt hatte, auch einem Waffenschieber nützt, nicht zuletzt, wie Armeen bestellen. Die meisten Käufer weist er ab, und für diese Sorgfalt fürchtet man ihn.",
  "of.mother-caelum.background": "Geboren als Theodosia Vance",
  "of.mother-caelum.story":
    "Ihre zwölftausend Gläubigen hören, die Welt müsse fallen, ehe sie heilen kann. Die Behörden zählen vier Anschläge auf Versorgungsanlagen und 900 Tote. Beide haben sie richtig verstanden.",
  "of.dmitri-kashin.background": "Früher verdeckter Agent der EO",
  "of.dmitri-kashin.story":
    "Die Oligarchie rief Kashin heim, und er ließ es klingeln. Seither hat er für alle Seiten und für Verbrecher jeden Ranges gearbeitet, für jeden mit anderen Papieren.",
  "of.benedetto-marini.background": "Ein Freihafen am Mittelmeer",
  "of.benedetto-marini.story":
    "Kein Haus in Europas Schwarzhandel ist älter oder besser vernetzt als das der Marinis. So viele Beamte haben sein Geld genommen, dass sich nie jemand findet, der den Haftbefehl unterschreibt.",
  "of.aziz-borcea.background": "Das frühere Osteuropa",
  "of.aziz-borcea.story":
    "Sechs Jahre kämpfte Borcea mit dem Geld der Föderation für die Freiheit seines Volkes. Dann merkte er, dass er es lieber beherrscht. Sein kleiner Staat hat so viel Artillerie, dass niemand einen Frontalangriff wagt.",
  "of.kwame-boateng.background": "Der westafrikanische Korridor",
  "of.kwame-boateng.story":
    "Drogen, gezüchtete Arbeiter und Papiere der alten Welt durchqueren Westafrika für die SCA auf Boatengs Wort. Die Hälfte seiner Leute bleibt für das, was er aufgebaut hat, die andere wegen dem, was sie ihn tun sah.",
  "of.yara-okonkwo.background": "Früher Genetikerin der ACU",
  "of.yara-okonkwo.story":
    "Eine Söldnerfirma der Föderation übernahm ungefragt Okonkwos Projekt. Sie löschte alle Ergebnisse und ging, das Verfahren im Kopf. Ärzte, die heute ihr Werk sehen, notieren eine natürliche Ursache.",
  "of.harlan-vex.background": "Das Parlament der NAF",
  "of.harlan-vex.story":
    "Seit zwei Jahrzehnten schreibt Vex die Gesetze der Föderation, zwei Jahre davon ehrlich. Die Oligarchie, der Block und sechs Privatarmeen zahlen, um zu erfahren, was sie einkauft. Sein wahres Talent ist, sie voneinander fernzuhalten.",
  "of.zora-kadic.background": "Verbündete der Prometheus-Liga",
  "of.zora-kadic.story":
    "Niemand in der Oligarchie enthüllt mehr als Kadic. Für sie richtet ein Geheimnis, das alle erfahren, mehr an als eine Bombe. Die Dienste sind uneins, ob man sie einsperren oder einstellen soll.",
  "of.brother-elias.background": "Geboren als Mikael Strand",
  "of.brother-elias.story":
    "Elias lehrt, die Großmächte hätten das Klima mit Absicht zerstört. Seine Jünger begannen mit Protesten und sprengen inzwischen, was diese Mächte bauen. Die Razzien kommen meist zu spät.",
  "of.empress-solange.background": "Geboren als Ama Asante",
  "of.empress-solange.story":
    "Kein Schattenmarkt Afrikas ist größer als ihrer. Kinder lernen, trinken und gehen auf Solanges Kosten zum Arzt, und das Geld stammt daher, dass sie Drogen, Waffen und gezüchtete Menschen über einen Kontinent schafft.",
  "of.soren-haas.background": "Früher zugelassener Gentechniker",
  "of.soren-haas.story":
    "Haas verlor sein Ansehen, als er aufhörte, seine Probanden um Erlaubnis zu fragen. Heute arbeitet er am Verstand: Er erschafft einen Arbeiter, in dem der Wunsch zu fliehen gar nicht entsteht.",
  "of.nadia-reyes.background": "Der Markt für Auftragsmorde",
  "of.nadia-reyes.story":
    "Niemand in ihrem Gewerbe hat eine sauberere Bilanz als Reyes. Keiner sah sie je arbeiten, kein Labor fand eine Spur. Sie wurde so verändert, dass sie schneller ist als ihre Opfer und auf jedem Scanner anders erscheint.",
  "of.colm-ashby.background": "Früher im Royal Phantom Corps",
  "of.colm-ashby.story":
    "Ashby kauft, was die Söldner der Oligarchie übrig haben, und karrt es zur Allianz, zum Kalifat und zu jedem Warlord mit Bargeld. Noch kein Kunde hatte Grund, sein Geld zurückzufordern.",
  "of.yevgeny-rykov.background": "Früher Analyst der EO",
  "of.yevgeny-rykov.story":
    "Die Zahlen auf Rykovs Tisch verrieten ihm, dass seine Herren manche der großen Stromausfälle inszeniert hatten, um Land zu rauben. Er machte sie öffentlich und griff dann zu Bomben. Ob Soldaten oder Familien nutzen, was er zerstört, ist ihm gleich.",
  "of.benedikt-horak.background": "Der zersplitterte Gürtel",
  "of.benedikt-horak.story":
    "Als in den 2040ern die Staaten zerfielen, zählte niemand ihre Waffenkammern durch. Horak spürt die verlorenen Depots auf, bürgt für die Ware und schickt sie den Gürtel entlang, wohin auch immer geschossen wird.",
  "of.valentina-sereni.background": "Der Schwarzmarkt des UKE",
  "of.valentina-sereni.story":
    "Vieles, was seit den Aktenkriegen als verloren gilt, wurde nur versteckt, von Besitzern mit Sinn für den Preis. Sereni findet die Käufer. Zu ihren Freunden zählen Europas Schmuggler und ein Ring von Void Walkers, vielleicht mehrere.",
  "of.otto-pfeiffer.background": "Einst führender Gentechniker des NCB",
  "of.otto-pfeiffer.story":
    "Der Block ehrte Pfeiffer vor all seinen Genetikern und ächtete ihn dann, weil er Menschen gegen ihren Willen veränderte. Seit vier Jahren laufen die Versuche im Verborgenen weiter, bezahlt von Verbrechern aus der Oligarchie.",
  "of.vadim-makarov.background": "Der Cyberdienst des NCB",
  "of.vadim-makarov.story":
    "Makarov greift noch immer Netze für den Block an, doch seit zwei Jahren beschreiben seine Befehle nicht mehr, was er tut. Er hat dem Kalifat Spähsysteme verkauft und kartiert ungebeten die Verstecke der Void Walkers.",
  "of.cecile-beaumont.background": "Die Regierung des UKE",
  "of.cecile-beaumont.story":
    "Beaumont lenkt Europas Wirtschaft mit. Seit neun Jahren macht sie dessen Banken auch mit der Unterwelt der Oligarchie bekannt. Sie ist längst nicht die Einzige im Amt, die das tut, und sie hat die Namen der anderen.",
};
