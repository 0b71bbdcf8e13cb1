// A bot as a child process: zhaniao duel "exec:node examples/lonely.js" random
// It wins when it can, claims nothing, and throws the tile with the fewest neighbours.

const { createInterface } = require('node:readline');

const near = (a, b) => a[1] === b[1] && Math.abs(a[0] - b[0]) < (a[1] === 'z' ? 1 : 3);

function choose({ view, offers }) {
  const of = (type) => offers.filter((offer) => offer.type === type);
  const neighbours = ({ tile }) => view.hand.filter((other) => near(tile, other)).length;
  const discards = of('discard').sort((a, b) => neighbours(a) - neighbours(b));
  return of('declare')[0] ?? of('win')[0] ?? discards[0] ?? offers.at(-1);
}

createInterface({ input: process.stdin }).on('line', (line) => {
  console.log(JSON.stringify(choose(JSON.parse(line))));
});
