// What the site says before the first move, in Simplified Chinese.

/** @type {typeof import("./en.js").EN} */
export const ZH = {
  // The page
  title: "贪吃蛇",
  loading: "加载中…",
  notLoaded: "加载失败。请检查网络并刷新。",
  panelNotLoaded: "加载失败。请检查网络后重试。",

  // The front door
  waysToPlay: "玩法",
  classic: "经典",
  twists: "花样玩法",
  versus: "对战",
  meadow: "草原",
  online: "联机",
  daily: "每日挑战",
  campaign: "闯关",
  wardrobe: "装扮",
  records: "纪录",
  editor: "迷宫编辑器",
  editorForShort: "编辑器",
  help: "帮助",
  settings: "设置",
  standingBest: "最高 {score} 分",
  standingModes: "{modes} 种模式",
  standingMeadow: "31 个对手",
  standingTried: "玩过 {tried}/{all}",
  standingUntried: "共 {all} 种",
  standingMatches: "{won} 胜",
  standingNoMatch: "击败对手",
  standingOnline: "和朋友玩",
  standingPassed: "被超过了！",
  standingStreak: "连续 {days} 天",
  standingStreakAtStake: "上新 · 🔥{days}",
  standingNewDay: "今日上新",

  // Setting up a game
  maze: "迷宫",
  checking: "正在检查这段较长的回放…",
  newDay: "新的一天开始了，这是今天的挑战。",
  saveUnreadable: "这局未完成的游戏无法读取，存档仍然保留。",
  mazeLinkDamaged: "里面的迷宫不完整或已被改动。请复制完整的链接，或请对方重新发送。",
};
