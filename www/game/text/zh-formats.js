// What may be wrong with a maze or a replay, in Simplified Chinese. The site's first screen reads neither.

export const ZH_FORMAT_ERRORS = {
  level_too_long: "迷宫文本超过 1 MB",
  level_empty: "迷宫是空的；请用 # 画石头，用 . 画空地",
  level_size: "迷宫大小为 {value}；每边须为 4 到 256 格",
  level_character: "无法识别字符“{value}”；# 是石头，. 是空地，^ > v < @ 是蛇头",
  level_header:
    "无法使用“{value}”；表头可写 name、edges（wall 或 wrap）、goal 和 length（整数）、twists（玩法名称）和 warps（on），各一次",
  level_two_heads: "出现了第九个蛇头；迷宫最多只能有八个",
  level_no_way_out: "蛇头无路可走",
  level_warp: "这个传送门须在空地上，并需要一个数字和形状都相同的另一端，或一个出口；传送门最多占 256 格",
  level_unfinished: "nSnake 迷宫缺少 end 行",
  replay_unknown: "这不是回放；回放以 snk 开头",
  replay_cut_short: "回放不完整；请复制全部内容",
  replay_altered: "回放已被改动或损坏",
  replay_newer: "回放来自更新版本的游戏",
  replay_too_large: "回放超过 4 MB 或一千万步的上限",
  replay_outgrown: "本局超过回放在大小、步数或计算量上的上限，未能录制",
  replay_too_costly: "核对这个回放的计算量超过上限（相当于一亿个普通步）",
};
