export default {
  "goal.operators.strike":
    "{strike, select, first {Triff {hits, plural, =1 {einmal} =2 {zweimal} other {#-mal}}} other {Triff noch {hits, plural, =1 {einmal} =2 {zweimal} other {#-mal}}}}, um zu führen",
  "goal.operators.survival":
    "{survival, select, alive {Halte {survivors} am Leben} unwounded {Bring {unwounded} unverwundet durch} mixed {Bring {survivors} durch, {unwounded} unverwundet} challenge {Erreiche Hürde {number}} turn {Erreiche Runde {number}} other {Erreiche den Showdown}}",
  "goal.operators.both":
    "{strike, select, first {Triff {hits, plural, =1 {einmal} =2 {zweimal} other {#-mal}}} more {Triff noch {hits, plural, =1 {einmal} =2 {zweimal} other {#-mal}}} down {Schalte das Ziel aus} other {Schalte das Ziel bis Runde {byTurn} aus}}{kind, select, either { oder } other { und }}{survival, select, alive {halte {survivors} am Leben} unwounded {bring {unwounded} unverwundet durch} mixed {bring {survivors} durch, {unwounded} unverwundet} challenge {erreiche Hürde {number}} turn {erreiche Runde {number}} other {erreiche den Showdown}}",
  "goal.operators.drawSurvival":
    "Fürs Remis {survival, select, alive {halte {survivors} am Leben} unwounded {bring {unwounded} unverwundet durch} other {bring {survivors} durch, {unwounded} unverwundet}}",
  "goal.operators.drawBoth":
    "Fürs Remis {strike, select, first {triff {hits, plural, =1 {einmal} =2 {zweimal} other {#-mal}}} more {triff noch {hits, plural, =1 {einmal} =2 {zweimal} other {#-mal}}} down {schalte das Ziel aus} other {schalte das Ziel bis Runde {byTurn} aus}} und {survival, select, alive {halte {survivors} am Leben} unwounded {bring {unwounded} unverwundet durch} other {bring {survivors} durch, {unwounded} unverwundet}}",
  "goal.hvt.strike":
    "{strike, select, first {Lass {hits, plural, =0 {keinen} other {höchstens #}} Treffer zu} other {Lass {hits, plural, =0 {keinen Treffer mehr} other {höchstens noch # Treffer}} zu}}",
  "goal.hvt.survival":
    "{survival, select, alive {Lass {survivors, plural, =0 {niemanden} other {höchstens #}} am Leben} unwounded {Lass {unwounded, plural, =0 {niemanden} other {höchstens #}} unverwundet} mixed {Lass höchstens {survivors} am Leben, {unwounded, plural, =0 {niemanden} other {höchstens #}} unverwundet} challenge {Stopp das Team vor Hürde {number}} turn {Stopp das Team vor Runde {number}} other {Stopp das Team vor dem Showdown}}",
  "goal.hvt.both":
    "{strike, select, first {Lass {hits, plural, =0 {keinen} other {höchstens #}} Treffer zu} more {Lass {hits, plural, =0 {keinen Treffer mehr} other {höchstens noch # Treffer}} zu} down {Halte das Ziel am Leben} other {Bring das Ziel durch Runde {byTurn}}}{kind, select, either { oder } other { und }}{survival, select, alive {lass {survivors, plural, =0 {niemanden} other {höchstens #}} am Leben} unwounded {lass {unwounded, plural, =0 {niemanden} other {höchstens #}} unverwundet} mixed {lass höchstens {survivors} am Leben, {unwounded, plural, =0 {niemanden} other {höchstens #}} unverwundet} challenge {stopp das Team vor Hürde {number}} turn {stopp das Team vor Runde {number}} other {stopp das Team vor dem Showdown}}",
  "goal.hvt.drawStrike":
    "Fürs Remis {strike, select, first {lass keinen Treffer zu} other {lass keinen Treffer mehr zu}}",
  "goal.hvt.drawSurvival":
    "Fürs Remis {survival, select, alive {lass {survivors, plural, =0 {niemanden} other {höchstens #}} am Leben} unwounded {lass {unwounded, plural, =0 {niemanden} other {höchstens #}} unverwundet} mixed {lass höchstens {survivors} am Leben, {unwounded, plural, =0 {niemanden} other {höchstens #}} unverwundet} challenge {stopp das Team vor Hürde {number}} turn {stopp das Team vor Runde {number}} other {stopp das Team vor dem Showdown}}",
  "goal.hvt.drawBoth":
    "Fürs Remis {strike, select, first {lass keinen Treffer zu} other {lass keinen Treffer mehr zu}} und {survival, select, alive {lass {survivors, plural, =0 {niemanden} other {höchstens #}} am Leben} unwounded {lass {unwounded, plural, =0 {niemanden} other {höchstens #}} unverwundet} mixed {lass höchstens {survivors} am Leben, {unwounded, plural, =0 {niemanden} other {höchstens #}} unverwundet} challenge {stopp das Team vor Hürde {number}} turn {stopp das Team vor Runde {number}} other {stopp das Team vor dem Showdown}}",
  "goal.spectator.strike":
    "Das Team führt, wenn es {strike, select, first {{hits, plural, =1 {einmal} =2 {zweimal} other {#-mal}} trifft} other {noch {hits, plural, =1 {einmal} =2 {zweimal} other {#-mal}} trifft}}",
  "goal.spectator.survival":
    "Das Team führt, wenn es {survival, select, alive {{survivors} am Leben hält} unwounded {{unwounded} unverwundet durchbringt} mixed {{survivors} lebend und {unwounded} unverwundet durchbringt} challenge {Hürde {number} erreicht} turn {Runde {number} erreicht} other {den Showdown erreicht}}",
  "goal.spectator.both":
    "Das Team führt, wenn es {strike, select, first {{hits, plural, =1 {einmal} =2 {zweimal} other {#-mal}} trifft} more {noch {hits, plural, =1 {einmal} =2 {zweimal} other {#-mal}} trifft} down {das Ziel ausschaltet} other {das Ziel bis Runde {byTurn} ausschaltet}}{kind, select, either { oder } other { und }}{survival, select, alive {{survivors} am Leben hält} unwounded {{unwounded} unverwundet durchbringt} mixed {{survivors} lebend und {unwounded} unverwundet durchbringt} challenge {Hürde {number} erreicht} turn {Runde {number} erreicht} other {den Showdown erreicht}}",
  "goal.spectator.drawSurvival":
    "Das Team holt ein Remis, wenn es {survival, select, alive {{survivors} am Leben hält} unwounded {{unwounded} unverwundet durchbringt} other {{survivors} lebend und {unwounded} unverwundet durchbringt}}",
  "goal.spectator.drawBoth":
    "Das Team holt ein Remis, wenn es {strike, select, first {{hits, plural, =1 {einmal} =2 {zweimal} other {#-mal}} trifft} more {noch {hits, plural, =1 {einmal} =2 {zweimal} other {#-mal}} trifft} down {das Ziel ausschaltet} other {das Ziel bis Runde {byTurn} ausschaltet}} und {survival, select, alive {{survivors} am Leben hält} unwounded {{unwounded} unverwundet durchbringt} other {{survivors} lebend und {unwounded} unverwundet durchbringt}}",
  "settled.yours": "Die Serie gehört dir: Spiel zu Ende",
  "settled.lost": "Die Serie ist nicht mehr zu holen",
  "settled.operators": "Das Team hat die Serie sicher",
  "settled.hvt": "Das Team kann die Serie nicht mehr holen",
};
