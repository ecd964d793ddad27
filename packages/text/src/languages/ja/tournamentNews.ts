export default {
  "preview.swiss": "Operator Tactics: HVTのスイス式大会です{players, plural, =0 {} =1 {} other {（参加者#人）}}。",
  "preview.round-robin":
    "Operator Tactics: HVTの総当たり大会です{players, plural, =0 {} =1 {} other {（参加者#人）}}。",
  "preview.knockout": "Operator Tactics: HVTの勝ち抜き大会です{players, plural, =0 {} =1 {} other {（参加者#人）}}。",
  "progress.checkIn": "参加を受付中です。",
  "progress.round": "全{rounds}ラウンド中、ラウンド{round}です。",
  "progress.won": "優勝は{name}です。",
  "progress.over": "終了しました。",
  "table.title": "ラウンド{round}：テーブルの準備ができました",
  "table.body": "「{tournament}」で{opponent}と対戦します。{minutes}分以内に着席しないと不戦敗になります。",
};
