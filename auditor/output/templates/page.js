"use strict";

// A link may lead into a closed or filtered-out run.
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  for (let part = target.closest("details"); part; part = part.parentElement.closest("details")) {
    part.open = true;
    part.hidden = false;
  }
  return target;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (link) reveal(link.getAttribute("href"));
});
reveal(location.hash)?.scrollIntoView();

const filter = document.querySelector(".filter");
if (filter) {
  const runs = [...document.querySelectorAll("details.run")];
  const [search, showing, shown] = ["search", "showing", "shown"].map((id) => document.getElementById(id));
  let texts;
  const apply = () => {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    if (words.length) texts ??= runs.map((run) => run.textContent.toLowerCase());
    let count = 0;
    runs.forEach((run, index) => {
      const chosen = !showing.value || run.dataset.filters.split(" ").includes(showing.value);
      run.hidden = !(chosen && words.every((word) => texts[index].includes(word)));
      if (!run.hidden) count += 1;
    });
    shown.textContent = `${count.toLocaleString("en")} of ${runs.length.toLocaleString("en")} runs`;
  };
  filter.addEventListener("input", apply);
  filter.hidden = false;
  apply();
}
