export default {
  failed: "ソルバーを読み込めませんでした。再試行しています…",
  working: "計算しています…",
};
