// Names come from other players, so they only ever reach the page through textContent and fillText.
const $ = (selector) => document.querySelector(selector);
const form = $("#join");
const pen = $("canvas").getContext("2d");
const KEYS = {
  ArrowLeft: "left", KeyA: "left", ArrowRight: "right", KeyD: "right",
  ArrowUp: "up", KeyW: "up", ArrowDown: "down", KeyS: "down",
};
const held = new Set();
const spots = new Map();
const players = new Map();
let socket, you, seen, confirmed, goodbye;

form.room.value = new URLSearchParams(location.search).get("room") ?? "";
form.onsubmit = (event) => {
  event.preventDefault();
  form.hidden = true;
  spots.clear();
  players.clear();
  seen = confirmed = goodbye = undefined;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/play?${new URLSearchParams(new FormData(form))}`);
  socket.onmessage = (message) => apply(JSON.parse(message.data));
  socket.onclose = (close) => {
    $("#status").textContent = goodbye || close.reason || "The connection was lost";
    form.hidden = false;
    $("#invite").hidden = true;
    held.clear();
    showBest();
  };
};

function apply(update) {
  if (update.goodbye) {
    goodbye = update.goodbye;
    socket.close();
    return;
  }
  if (update.room) {
    $("#invite").href = `${update.address}/?${new URLSearchParams({ room: update.room })}`;
    $("#invite").hidden = false;
    return;
  }
  you = update.you ?? you;
  seen = update.time;
  for (const { id, x, y } of update.spots ?? []) spots.set(id, { shownX: x, shownY: y, ...spots.get(id), x, y });
  for (const player of update.standings ?? []) players.set(player.id, player);
  for (const id of update.gone ?? []) {
    spots.delete(id);
    players.delete(id);
  }
  if (update.standings || update.gone) list($("#standings"), [...players.values()]);
  $("#status").textContent = `${Math.max(0, Math.ceil(update.endsAt - seen))} s left`;
  // Answering updates, and not a timer, keeps a background tab in the match.
  if (!(seen - confirmed < 0.5)) steer();
}

function steer() {
  if (socket?.readyState !== WebSocket.OPEN || seen === undefined) return;
  confirmed = seen;
  const x = held.has("right") - held.has("left");
  const y = held.has("down") - held.has("up");
  socket.send(JSON.stringify({ x, y, seen }));
}

onkeydown = onkeyup = (event) => {
  if (!form.hidden || !KEYS[event.code]) return;
  event.preventDefault();
  held[event.type === "keydown" ? "add" : "delete"](KEYS[event.code]);
  if (!event.repeat) steer();
};
onblur = () => {
  held.clear();
  steer();
};

function list(element, scores) {
  element.replaceChildren(...scores.sort((a, b) => b.points - a.points).map(({ name, points }) =>
    Object.assign(document.createElement("li"), { textContent: `${name}: ${points}` })));
}

function showBest() {
  fetch("scores").then((reply) => reply.json()).then((scores) => list($("#best"), scores), () => {});
}

let drawnAt = 0;
function draw(now) {
  const glide = 1 - Math.exp((drawnAt - now) / 50);
  drawnAt = now;
  pen.clearRect(0, 0, 800, 500);
  pen.font = "14px system-ui, sans-serif";
  pen.textAlign = "center";
  for (const [id, spot] of spots) {
    const player = players.get(id);
    spot.shownX += (spot.x - spot.shownX) * (player ? glide : 1);
    spot.shownY += (spot.y - spot.shownY) * (player ? glide : 1);
    pen.fillStyle = !player ? "#ffcf40" : id === you ? "#5fe3a1" : "#ff7d8a";
    pen.beginPath();
    pen.arc(spot.shownX, spot.shownY, player ? 16 : 8, 0, 2 * Math.PI);
    pen.fill();
    if (player) pen.fillText(player.name, spot.shownX, spot.shownY + (spot.y < 40 ? 32 : -22));
  }
  requestAnimationFrame(draw);
}

requestAnimationFrame(draw);
showBest();
