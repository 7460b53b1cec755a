import { local, type Chosen, type Command } from "plaguecore";

const [board, story, prompt, answers] = document.querySelectorAll<HTMLElement>("body > [id]");
const [YOU, BOT] = [0, 1];

const engine = await local();
const table = await engine.new({ game: "carcassonne", players: ["Ana", "Bot"] });

/** Asks for one field after another, until the answers leave just one command. */
async function pick(chosen: Chosen = {}): Promise<Command<"carcassonne">> {
  const choices = await table.choices(YOU, chosen);
  const { value, command } = await new Promise<(typeof choices.answers)[0]>((resolve) => {
    for (const answer of choices.answers) {
      const button = answers.appendChild(document.createElement("button"));
      [button.textContent, button.title] = [answer.label, answer.hint];
      button.onclick = () => resolve(answer);
    }
  });
  answers.replaceChildren();
  return command ?? pick({ ...chosen, [choices.field]: value });
}

for (let since = -1; ; ) {
  const view = await table.view(YOU, { since, state: false, pictures: true });
  board.innerHTML = view.panels.board + view.panels.status;
  story.textContent = view.steps.flatMap((step) => step.sentences).join(" ");
  prompt.textContent = view.outcome || view.prompt || "The bot is thinking…";
  if (view.result) break;
  if (view.to_act.includes(YOU)) {
    since = view.tick;
    await table.play(YOU, [await pick()]);
  } else await table.play(BOT, [(await table.bot(BOT, "greedy"))!]);
}
