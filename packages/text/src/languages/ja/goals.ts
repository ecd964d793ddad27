export default {
  "goal.operators.strike": "{strike, select, first {{hits}回命中} other {あと{hits}回命中}}でリード",
  "goal.operators.survival":
    "目標：{survival, select, alive {{survivors}人生存} unwounded {{unwounded}人が無傷で生還} mixed {{survivors}人生存（うち無傷{unwounded}人）} challenge {チャレンジ{number}に到達} turn {第{number}ターンに到達} other {決戦に到達}}",
  "goal.operators.both":
    "目標：{strike, select, first {{hits}回命中} more {あと{hits}回命中} down {ターゲット撃破} other {第{byTurn}ターンまでに撃破}}{kind, select, either {、または} other {、かつ}}{survival, select, alive {{survivors}人生存} unwounded {{unwounded}人が無傷で生還} mixed {{survivors}人生存（うち無傷{unwounded}人）} challenge {チャレンジ{number}に到達} turn {第{number}ターンに到達} other {決戦に到達}}",
  "goal.operators.drawSurvival":
    "引き分けの条件：{survival, select, alive {{survivors}人生存} unwounded {{unwounded}人が無傷で生還} other {{survivors}人生存（うち無傷{unwounded}人）}}",
  "goal.operators.drawBoth":
    "引き分けの条件：{strike, select, first {{hits}回命中} more {あと{hits}回命中} down {ターゲット撃破} other {第{byTurn}ターンまでに撃破}}、かつ{survival, select, alive {{survivors}人生存} unwounded {{unwounded}人が無傷で生還} other {{survivors}人生存（うち無傷{unwounded}人）}}",
  "goal.hvt.strike":
    "目標：{strike, select, first {{hits, plural, =0 {被弾なし} other {被弾#回以下}}} other {{hits, plural, =0 {これ以上の被弾なし} other {被弾はあと#回まで}}}}",
  "goal.hvt.survival":
    "目標：{survival, select, alive {{survivors, plural, =0 {チーム全滅} other {生存者#人以下}}} unwounded {{unwounded, plural, =0 {無傷の者なし} other {無傷#人以下}}} mixed {生存者{survivors}人以下（{unwounded, plural, =0 {無傷の者なし} other {うち無傷#人以下}}）} challenge {チャレンジ{number}の前に阻止} turn {第{number}ターンの前に阻止} other {決戦の前に阻止}}",
  "goal.hvt.both":
    "目標：{strike, select, first {{hits, plural, =0 {被弾なし} other {被弾#回以下}}} more {{hits, plural, =0 {これ以上の被弾なし} other {被弾はあと#回まで}}} down {ターゲット生存} other {第{byTurn}ターン終了までターゲット生存}}{kind, select, either {、または} other {、かつ}}{survival, select, alive {{survivors, plural, =0 {チーム全滅} other {生存者#人以下}}} unwounded {{unwounded, plural, =0 {無傷の者なし} other {無傷#人以下}}} mixed {生存者{survivors}人以下（{unwounded, plural, =0 {無傷の者なし} other {うち無傷#人以下}}）} challenge {チャレンジ{number}の前に阻止} turn {第{number}ターンの前に阻止} other {決戦の前に阻止}}",
  "goal.hvt.drawStrike": "引き分けの条件：{strike, select, first {被弾なし} other {これ以上の被弾なし}}",
  "goal.hvt.drawSurvival":
    "引き分けの条件：{survival, select, alive {{survivors, plural, =0 {チーム全滅} other {生存者#人以下}}} unwounded {{unwounded, plural, =0 {無傷の者なし} other {無傷#人以下}}} mixed {生存者{survivors}人以下（{unwounded, plural, =0 {無傷の者なし} other {うち無傷#人以下}}）} challenge {チャレンジ{number}の前に阻止} turn {第{number}ターンの前に阻止} other {決戦の前に阻止}}",
  "goal.hvt.drawBoth":
    "引き分けの条件：{strike, select, first {被弾なし} other {これ以上の被弾なし}}、かつ{survival, select, alive {{survivors, plural, =0 {チーム全滅} other {生存者#人以下}}} unwounded {{unwounded, plural, =0 {無傷の者なし} other {無傷#人以下}}} mixed {生存者{survivors}人以下（{unwounded, plural, =0 {無傷の者なし} other {うち無傷#人以下}}）} challenge {チャレンジ{number}の前に阻止} turn {第{number}ターンの前に阻止} other {決戦の前に阻止}}",
  "goal.spectator.strike": "チームがリードする条件：{strike, select, first {{hits}回命中} other {あと{hits}回命中}}",
  "goal.spectator.survival":
    "チームがリードする条件：{survival, select, alive {{survivors}人生存} unwounded {{unwounded}人が無傷で生還} mixed {{survivors}人生存（うち無傷{unwounded}人）} challenge {チャレンジ{number}に到達} turn {第{number}ターンに到達} other {決戦に到達}}",
  "goal.spectator.both":
    "チームがリードする条件：{strike, select, first {{hits}回命中} more {あと{hits}回命中} down {ターゲット撃破} other {第{byTurn}ターンまでに撃破}}{kind, select, either {、または} other {、かつ}}{survival, select, alive {{survivors}人生存} unwounded {{unwounded}人が無傷で生還} mixed {{survivors}人生存（うち無傷{unwounded}人）} challenge {チャレンジ{number}に到達} turn {第{number}ターンに到達} other {決戦に到達}}",
  "goal.spectator.drawSurvival":
    "チームが引き分ける条件：{survival, select, alive {{survivors}人生存} unwounded {{unwounded}人が無傷で生還} other {{survivors}人生存（うち無傷{unwounded}人）}}",
  "goal.spectator.drawBoth":
    "チームが引き分ける条件：{strike, select, first {{hits}回命中} more {あと{hits}回命中} down {ターゲット撃破} other {第{byTurn}ターンまでに撃破}}、かつ{survival, select, alive {{survivors}人生存} unwounded {{unwounded}人が無傷で生還} other {{survivors}人生存（うち無傷{unwounded}人）}}",
  "settled.yours": "シリーズ勝利は確定。最後までプレイしましょう",
  "settled.lost": "シリーズ勝利にはもう届きません",
  "settled.operators": "チームのシリーズ勝利が確定",
  "settled.hvt": "チームはシリーズ勝利にもう届きません",
};
