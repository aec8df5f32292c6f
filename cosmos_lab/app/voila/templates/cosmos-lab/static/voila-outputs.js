// Put each cell's outputs where the page wants them, for Voilà's own script to draw.

import { endLoading } from "./loading.js";
import "./notebook.js";
import { finishCell, showOutput } from "./outputs.js";

document.querySelectorAll(".cell-outputs").forEach((sent, cell) => {
  for (const output of JSON.parse(sent.textContent)) {
    showOutput(cell, output, (holder) => {
      const type = "application/vnd.voila.cell-output+json";
      const text = JSON.stringify(output);
      holder.append(Object.assign(document.createElement("script"), { type, text }));
    });
  }
  finishCell(cell);
});
endLoading();
