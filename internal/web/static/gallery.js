// Filters the gallery as one types, and counts the ticks. The static site has no other way to search.
"use strict";
document.documentElement.classList.add("script");

// Some browsers refuse this for files, or when it comes too often. The page is right all the same.
function showAddress(address) {
  try {
    history.replaceState(null, "", address);
  } catch {}
}

function queryOf(...forms) {
  const fields = forms.flatMap(form => [...new FormData(form)]);
  const query = new URLSearchParams(fields.filter(([, value]) => value !== "")).toString();
  return query && "?" + query;
}

// The same as input.Fold.
function fold(text) {
  return text.normalize("NFD").replace(/\p{Mn}/gu, "").toLowerCase().replaceAll("ß", "ss").replaceAll("œ", "oe").replaceAll("’", "'");
}

// The ticks last while the tab does, unless the browser refuses to keep anything.
function memory() {
  try {
    return sessionStorage;
  } catch {
    return {};
  }
}

function startGallery(finder, ticks) {
  const cards = [...ticks.querySelectorAll(".card")];
  const { q, players, age, minutes } = finder.elements;

  function fits(game, words) {
    return (!players.value || (+game.least <= players.value && players.value <= +game.most)) &&
      (!age.value || +game.age <= age.value) &&
      (!minutes.value || +game.minutes <= minutes.value) &&
      words.every(word => game.words.includes(word));
  }

  function update() {
    const words = fold(q.value).split(/\s+/);
    for (const card of cards) card.hidden = !fits(card.dataset, words);
    for (const chapter of ticks.querySelectorAll(".chapter")) {
      chapter.hidden = !chapter.querySelector(".card:not([hidden])");
      document.querySelector(`.found [href="#${chapter.id}"]`).hidden = chapter.hidden;
    }
    const shown = cards.filter(card => !card.hidden).length;
    document.getElementById("shown").textContent = shown;
    document.getElementById("nothing").hidden = shown > 0;
    document.getElementById("ticked")?.replaceChildren(ticks.querySelectorAll(":checked").length);
    memory().ticks = queryOf(ticks);
    const query = queryOf(finder, ticks);
    for (const link of document.querySelectorAll(".languages a")) link.search = query;
    showAddress(location.pathname + query + location.hash);
  }

  function tickWith(id, boxes, checked) {
    document.getElementById(id)?.addEventListener("click", () => {
      for (const box of ticks.querySelectorAll(boxes)) box.checked = checked;
      update();
    });
  }

  for (const [name, value] of new URLSearchParams(location.search)) {
    if (finder.elements[name]) finder.elements[name].value = value;
  }
  if (!ticks.querySelector(":checked")) {
    const kept = new URLSearchParams(memory().ticks).getAll("game");
    for (const box of ticks.querySelectorAll(".card input")) box.checked = kept.includes(box.value);
  }
  tickWith("tick-all", ".card:not([hidden]) input", true);
  tickWith("untick", ".card input", false);
  finder.addEventListener("input", update);
  finder.addEventListener("submit", event => {
    event.preventDefault();
    document.querySelector(".found").scrollIntoView();
  });
  ticks.addEventListener("change", update);
  addEventListener("pageshow", update);
  update();
}

// The static site's first page leads to the browser's language.
function enter(doors) {
  const door = navigator.languages.map(tag => doors.querySelector(`[lang="${tag.split("-")[0]}"]`)).find(Boolean);
  if (door) location.replace(door.href);
}

if (document.forms.finder) startGallery(document.forms.finder, document.forms.ticks);
if (document.getElementById("doors")) enter(document.getElementById("doors"));
