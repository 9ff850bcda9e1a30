// Run it with `node server.js [port]`. This line means the same whichever "type" your package.json has.
import("./leaderboard.mjs");
