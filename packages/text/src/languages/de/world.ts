export default {
  intro:
    "Wir schreiben 2060. Fluten, Dürre und versagende Netze haben die Karte neu gezeichnet. Zwischen den neuen Mächten liegt das Geisterland, wo sich die Ziele verstecken und die Operatoren ihren Sold verdienen.",
  "faction.NAF":
    "Als das Meer stieg, baute sie ihre Häfen auf Stelzen wieder auf. Niemand im Westen heuert mehr Söldner an.",
  "faction.EO":
    "Das Reich weniger Reicher, vom Gürtel bis über das einstige Russland. Es lebt von Fracht und davon, dass seine Vergangenheit begraben bleibt.",
  "faction.UKE":
    "Halb versunkene alte Hauptstädte und neu befestigte Küsten, mit einem Schwarzmarkt so solide wie eine Bank.",
  "faction.PCU": "Eine Wüste, die mit der Dürre immer weiter wächst. Hier liegt, was vom Öl übrig ist.",
  "faction.SCA":
    "Dschungel und totes Ackerland, wo Kartelle das Wasser rationieren und gengeschmiedete Arbeiter schmuggeln.",
  "faction.NCB":
    "Maschinen überwachen jede Straße. Der Staat schmiedet Gene, und seine Hacker hören selten dort auf, wo ihre Befehle enden.",
  "faction.ACU":
    "Stark im Sahel und auf den Seewegen, mit einer riesigen Schattenwirtschaft und den Sanitätern, die die Dürre geschult hat.",
  "term.belt": "Balkanisierter Gürtel",
  "meaning.belt":
    "Osteuropa in Splittern: kleine Warlords, leeres Land und Straßen in Söldnerhand. Hier reisen die Waffen und Waren der Oligarchie.",
  "term.documentWars": "Dokumentenkriege",
  "meaning.documentWars":
    "Der Kampf um die Archive der alten Welt und damit um ihre Geschichte. Heute geht er als Handel mit Akten und Fälschungen weiter.",
  "term.specters": "Dune Specters",
  "meaning.specters": "Die Wüstenspäher-Schule des Kalifats. Sie siegt, indem sie länger wartet als der Feind.",
  "term.forging": "Genschmieden",
  "meaning.forging":
    "Menschen für Arbeit oder Krieg verändern. Eine Fraktion kann es genehmigen; die meisten Ziele, die es betreiben, haben nie gefragt.",
  "term.ghostCountry": "Geisterland",
  "meaning.ghostCountry":
    "Verdorrte Höfe und verlassene Werke, die keine Macht der Aufsicht wert findet. Wer hineingeht, bekommt keine Hilfe.",
  "term.drought": "Große Dürre",
  "meaning.drought": "Das lange Ausbleiben des Regens, das die Wüsten wachsen ließ und ganze Völker vertrieb.",
  "term.harriers": "Hellfire Harriers",
  "meaning.harriers": "Die Luftkampfschule der Föderation und die Staffeln, die darin ausgebildet sind.",
  "term.freeZone": "Pazifische Freizone",
  "meaning.freeZone": "Die Seehandelswege durch das Freigebiet, genutzt von ehrlicher wie unehrlicher Fracht.",
  "term.pmc": "PMC",
  "meaning.pmc": "Ein privates Militärunternehmen: eine Armee zum Mieten.",
  "term.chain": "Prometheus-Kette",
  "meaning.chain":
    "Ein System reißt im Ausfall das nächste mit, und dieses ein drittes. Im Gürtel laufen manche Ketten noch langsam weiter.",
  "term.league": "Prometheus-Liga",
  "meaning.league": "Aktivisten, die die Geheimnisse der Fraktionen stehlen und für alle hörbar senden.",
  "term.phantoms": "Royal Phantom Corps",
  "meaning.phantoms": "Die Nahkampfmeister des UKE. Mehrere Operatoren und ein Ziel trugen einst sein Abzeichen.",
  "term.scsf": "SCSF",
  "meaning.scsf":
    "Das Freigebiet Südchinesisches Meer: offenes Wasser, das keinen Herrscher anerkennt, geteilt von Söldnern und Schmugglern.",
  "term.upheaval": "Umbruch",
  "meaning.upheaval":
    "Die 2040er, als Wetter, Versorgung und Regierungen nacheinander kippten und die heutigen Mächte an ihre Stelle traten.",
  "term.walkers": "Void Walkers",
  "meaning.walkers":
    "Kämpfer und Forscher, die allen Fraktionen abgeschworen haben. Ein paar aus Überzeugung, der Rest, weil es sich lohnt.",
  "term.freight": "Volkov-Fracht",
  "meaning.freight": "Der Güterverkehr, der die Oligarchie am Leben hält, großenteils durch den Gürtel.",
};
