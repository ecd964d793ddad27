export default {
  "client.no-answer": "Der Server hat nicht geantwortet. Prüfe deine Verbindung und versuch es noch einmal.",
  "client.offline": "Du bist offline, daher wurde nichts gesendet.",
  "client.connection-dropped": "Die Verbindung ist abgerissen. Der Tisch zeigt gleich, ob es angekommen ist.",
  away: "Der Server antwortet gerade nicht. Versuch es gleich noch einmal.",
  cannotSave: "Der Server kann gerade nichts speichern. Deine Partien sind sicher. Versuch es später wieder.",
  failing: "Der Server hat gerade Probleme. Versuch es gleich noch einmal.",
  "code-length": "Ein Code hat {length} Buchstaben und Ziffern, etwa ABC-DEF.",
  "code-character": "In keinem Code kommt „{character}“ vor. Prüfe dieses Zeichen.",
};
