export default {
  "client.no-answer": "サーバーから応答がありません。接続を確認して、もう一度お試しください。",
  "client.offline": "オフラインのため、送信されませんでした。",
  "client.connection-dropped": "接続が切れました。届いたかどうかはテーブルに表示されます。",
  away: "現在サーバーが応答していません。少し待ってからお試しください。",
  cannotSave: "現在サーバーに保存できません。対戦データは無事です。後でもう一度お試しください。",
  failing: "現在サーバーに問題が起きています。少し待ってからお試しください。",
  "code-length": "コードはABC-DEFのような{length}文字の英数字です。",
  "code-character": "コードに「{character}」は使われません。その文字を確認してください。",
};
