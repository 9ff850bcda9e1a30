// Tries each heading on a copy of the game, and takes the safe one that leads nearest to food.
export default function steer(board) {
  const distance = ({ x, y }) => Math.min(...board.foods.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y)));
  const [best] = ["up", "right", "down", "left"]
    .map((heading) => ({ heading, after: board.copy().step(heading) }))
    .filter(({ after }) => after.status !== "dead")
    .sort((a, b) => distance(a.after.head) - distance(b.after.head));
  return best?.heading;
}
