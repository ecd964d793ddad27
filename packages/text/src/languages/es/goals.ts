export default {
  "goal.operators.strike":
    "{strike, select, first {Acierta {hits, plural, one {una vez} other {# veces}}} other {Acierta {hits, plural, one {una vez} other {# veces}} más}} para ir por delante",
  "goal.operators.survival":
    "{survival, select, alive {Mantén a {survivors} con vida} unwounded {Acaba con {unwounded} sin heridas} mixed {Acaba con {survivors} con vida, {unwounded} sin heridas} challenge {Llega al desafío {number}} turn {Llega al turno {number}} other {Llega al enfrentamiento}}",
  "goal.operators.both":
    "{strike, select, first {Acierta {hits, plural, one {una vez} other {# veces}}} more {Acierta {hits, plural, one {una vez} other {# veces}} más} down {Abate al objetivo} other {Abate al objetivo antes de que acabe el turno {byTurn}}}{kind, select, either { o } other { y }}{survival, select, alive {mantén a {survivors} con vida} unwounded {acaba con {unwounded} sin heridas} mixed {acaba con {survivors} con vida, {unwounded} sin heridas} challenge {llega al desafío {number}} turn {llega al turno {number}} other {llega al enfrentamiento}}",
  "goal.operators.drawSurvival":
    "Para empatar, {survival, select, alive {mantén a {survivors} con vida} unwounded {acaba con {unwounded} sin heridas} other {acaba con {survivors} con vida, {unwounded} sin heridas}}",
  "goal.operators.drawBoth":
    "Para empatar, {strike, select, first {acierta {hits, plural, one {una vez} other {# veces}}} more {acierta {hits, plural, one {una vez} other {# veces}} más} down {abate al objetivo} other {abate al objetivo antes de que acabe el turno {byTurn}}} y {survival, select, alive {mantén a {survivors} con vida} unwounded {acaba con {unwounded} sin heridas} other {acaba con {survivors} con vida, {unwounded} sin heridas}}",
  "goal.hvt.strike":
    "{strike, select, first {No encajes {hits, plural, =0 {ningún impacto} one {más de un impacto} other {más de # impactos}}} other {No encajes {hits, plural, =0 {más impactos} one {más de otro impacto} other {más de otros # impactos}}}}",
  "goal.hvt.survival":
    "{survival, select, alive {No dejes {survivors, plural, =0 {a nadie} other {a más de #}} con vida} unwounded {No dejes {unwounded, plural, =0 {a nadie} other {a más de #}} sin heridas} mixed {No dejes a más de {survivors} con vida ni {unwounded, plural, =0 {a nadie} other {a más de #}} sin heridas} challenge {Frena al equipo antes del desafío {number}} turn {Frena al equipo antes del turno {number}} other {Frena al equipo antes del enfrentamiento}}",
  "goal.hvt.both":
    "{strike, select, first {No encajes {hits, plural, =0 {ningún impacto} one {más de un impacto} other {más de # impactos}}} more {No encajes {hits, plural, =0 {más impactos} one {más de otro impacto} other {más de otros # impactos}}} down {Mantén en pie al objetivo} other {Mantén en pie al objetivo todo el turno {byTurn}}}{kind, select, either { o } other { y }}{survival, select, alive {no dejes {survivors, plural, =0 {a nadie} other {a más de #}} con vida} unwounded {no dejes {unwounded, plural, =0 {a nadie} other {a más de #}} sin heridas} mixed {no dejes a más de {survivors} con vida ni {unwounded, plural, =0 {a nadie} other {a más de #}} sin heridas} challenge {frena al equipo antes del desafío {number}} turn {frena al equipo antes del turno {number}} other {frena al equipo antes del enfrentamiento}}",
  "goal.hvt.drawStrike":
    "Para empatar, {strike, select, first {no encajes ningún impacto} other {no encajes más impactos}}",
  "goal.hvt.drawSurvival":
    "Para empatar, {survival, select, alive {no dejes {survivors, plural, =0 {a nadie} other {a más de #}} con vida} unwounded {no dejes {unwounded, plural, =0 {a nadie} other {a más de #}} sin heridas} mixed {no dejes a más de {survivors} con vida ni {unwounded, plural, =0 {a nadie} other {a más de #}} sin heridas} challenge {frena al equipo antes del desafío {number}} turn {frena al equipo antes del turno {number}} other {frena al equipo antes del enfrentamiento}}",
  "goal.hvt.drawBoth":
    "Para empatar, {strike, select, first {no encajes ningún impacto} other {no encajes más impactos}} y {survival, select, alive {no dejes {survivors, plural, =0 {a nadie} other {a más de #}} con vida} unwounded {no dejes {unwounded, plural, =0 {a nadie} other {a más de #}} sin heridas} mixed {no dejes a más de {survivors} con vida ni {unwounded, plural, =0 {a nadie} other {a más de #}} sin heridas} challenge {frena al equipo antes del desafío {number}} turn {frena al equipo antes del turno {number}} other {frena al equipo antes del enfrentamiento}}",
  "goal.spectator.strike":
    "El equipo se adelanta si {strike, select, first {acierta {hits, plural, one {una vez} other {# veces}}} other {acierta {hits, plural, one {una vez} other {# veces}} más}}",
  "goal.spectator.survival":
    "El equipo se adelanta si {survival, select, alive {mantiene a {survivors} con vida} unwounded {acaba con {unwounded} sin heridas} mixed {acaba con {survivors} con vida, {unwounded} sin heridas} challenge {llega al desafío {number}} turn {llega al turno {number}} other {llega al enfrentamiento}}",
  "goal.spectator.both":
    "El equipo se adelanta si {strike, select, first {acierta {hits, plural, one {una vez} other {# veces}}} more {acierta {hits, plural, one {una vez} other {# veces}} más} down {abate al objetivo} other {abate al objetivo antes de que acabe el turno {byTurn}}}{kind, select, either { o } other { y }}{survival, select, alive {mantiene a {survivors} con vida} unwounded {acaba con {unwounded} sin heridas} mixed {acaba con {survivors} con vida, {unwounded} sin heridas} challenge {llega al desafío {number}} turn {llega al turno {number}} other {llega al enfrentamiento}}",
  "goal.spectator.drawSurvival":
    "El equipo empata si {survival, select, alive {mantiene a {survivors} con vida} unwounded {acaba con {unwounded} sin heridas} other {acaba con {survivors} con vida, {unwounded} sin heridas}}",
  "goal.spectator.drawBoth":
    "El equipo empata si {strike, select, first {acierta {hits, plural, one {una vez} other {# veces}}} more {acierta {hits, plural, one {una vez} other {# veces}} más} down {abate al objetivo} other {abate al objetivo antes de que acabe el turno {byTurn}}} y {survival, select, alive {mantiene a {survivors} con vida} unwounded {acaba con {unwounded} sin heridas} other {acaba con {survivors} con vida, {unwounded} sin heridas}}",
  "settled.yours": "La serie es tuya: juega hasta el final",
  "settled.lost": "La serie ya no está a tu alcance",
  "settled.operators": "El equipo ya tiene la serie",
  "settled.hvt": "La serie ya no está al alcance del equipo",
};
