// What the site says before the first move, in English. A name in braces stands for a value.

export const EN = {
  // The page
  title: "Snake",
  loading: "Loading…",
  notLoaded: "That did not load. Check the connection and reload.",
  panelNotLoaded: "That did not load. Check the connection and try again.",

  // The front door
  waysToPlay: "Ways to play",
  classic: "Classic",
  twists: "Twists",
  versus: "Versus",
  meadow: "Meadow",
  online: "Online",
  daily: "Daily",
  campaign: "Campaign",
  wardrobe: "Wardrobe",
  records: "Records",
  editor: "Maze editor",
  editorForShort: "Editor",
  help: "Help",
  settings: "Settings",
  standingBest: "Best {score}",
  standingModes: "{modes} modes",
  standingMeadow: "31 rivals",
  standingTried: "{tried}/{all} tried",
  standingUntried: "{all} to try",
  standingMatches: "Won {won}",
  standingNoMatch: "Duels",
  standingOnline: "Friends",
  standingPassed: "Passed!",
  standingStreak: "Streak {days}",
  standingStreakAtStake: "New · 🔥{days}",
  standingNewDay: "New",

  // Setting up a game
  maze: "Maze",
  checking: "Checking this long replay…",
  newDay: "A new day has begun. This is today’s challenge.",
  saveUnreadable: "That unfinished game could not be read. It is still stored.",
  mazeLinkDamaged: "The maze in it was cut short or altered. Copy the whole link, or ask for it again.",
};
