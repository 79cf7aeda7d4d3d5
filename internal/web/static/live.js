// Keeps a page up to date without reloading it. The server words and draws everything; gallery.js has the helpers.
"use strict";

let wanted = null;
let fetching = false;

// Shows the parts marked data-live of another address. Of the addresses asked for meanwhile, only the last counts.
async function show(address) {
  wanted = address;
  if (fetching) return;
  fetching = true;
  document.body.classList.add("waiting");
  try {
    for (let shown = null; shown !== wanted;) {
      shown = wanted;
      const response = await fetch(shown);
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (!page.body.classList.contains(document.body.classList[0])) return location.assign(shown);
      swap(page);
      showAddress(shown);
    }
    document.getElementById("offline").hidden = true;
  } catch {
    document.getElementById("offline").hidden = false;
  } finally {
    fetching = false;
    document.body.classList.remove("waiting");
  }
}

function swap(page) {
  const focused = document.activeElement.id;
  document.body.dataset.theme = page.body.dataset.theme;
  for (const part of document.querySelectorAll("[data-live]")) {
    const next = page.getElementById(part.id);
    if (next.innerHTML !== part.innerHTML) part.replaceChildren(...next.childNodes);
  }
  document.getElementById(focused)?.focus({ preventScroll: true });
  revealTurn();
}

function startOrder(form) {
  const typingPause = 450;
  let timer;
  const update = () => show(form.getAttribute("action") + queryOf(form));
  form.addEventListener("input", event => {
    clearTimeout(timer);
    timer = setTimeout(update, event.target.matches("select, [type=checkbox]") ? 0 : typingPause);
  });
  form.addEventListener("submit", event => {
    if (event.submitter?.hasAttribute("formaction")) return;
    event.preventDefault();
    update();
  });
}

// Scrolls the list of turns, and not the page.
function revealTurn() {
  const list = document.getElementById("turns");
  const turn = list?.querySelector("[aria-current]");
  if (turn) list.scrollTop += turn.getBoundingClientRect().top - list.getBoundingClientRect().top - list.clientHeight / 2;
}

function startStepper(form, slider) {
  const keys = { ArrowLeft: -1, ArrowRight: 1 };
  function go(turn) {
    slider.value = Math.min(Math.max(turn, 0), slider.max);
    const address = new URL(location);
    address.searchParams.set("turn", slider.value);
    show(address.pathname + address.search);
  }
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  form.addEventListener("submit", event => {
    event.preventDefault();
    go(slider.valueAsNumber + Number(event.submitter.dataset.step));
  });
  document.addEventListener("click", event => {
    const link = event.target.closest("a[data-turn]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(Number(link.dataset.turn));
    if (link.hasAttribute("data-show")) document.getElementById("stage").scrollIntoView({ block: "nearest" });
  });
  document.addEventListener("keydown", event => {
    if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select, textarea")) return;
    event.preventDefault();
    go(slider.valueAsNumber + keys[event.key]);
  });
  revealTurn();
}

// A file is judged as soon as it is chosen, or dropped anywhere on the page.
function startRecord(record, file) {
  const hasFiles = event => event.dataTransfer.types.includes("Files");
  function send() {
    const tooLarge = file.files[0]?.size > Number(record.dataset.limit);
    document.getElementById("too-large").hidden = !tooLarge;
    if (tooLarge) {
      file.value = "";
      document.getElementById("too-large").scrollIntoView({ block: "nearest" });
    } else if (file.files.length) {
      file.form.requestSubmit();
    }
  }
  file.addEventListener("change", send);
  addEventListener("pageshow", () => { file.value = ""; }); // After going back, it would come before what is typed.
  document.addEventListener("dragover", event => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    record.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => record.classList.remove("dropping"));
  document.addEventListener("drop", event => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    record.classList.remove("dropping");
    const first = new DataTransfer();
    first.items.add(event.dataTransfer.files[0]);
    file.files = first.files;
    send();
  });
}

if (document.forms.order) startOrder(document.forms.order);
if (document.forms.stepper) startStepper(document.forms.stepper, document.getElementById("slider"));
if (document.getElementById("record")) startRecord(document.getElementById("record"), document.getElementById("file"));
