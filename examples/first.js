// A bot as a program. From the repository's root: cubirds match "exec:node examples/first.js" random
// The first legal move lays the rarest species, draws, and flocks whenever it may.
import("node:readline").then(({ createInterface }) => {
  createInterface({ input: process.stdin }).on("line", (line) => {
    const message = JSON.parse(line);
    if (message.type === "view") console.log(message.legal[0]);
  });
});
