// The page's state, how it is fetched, and what the user can do to it.

const SPARK_POINTS = 60;
const setup = JSON.parse(document.body.dataset.setup);
const state = {sort: {}, filter: '', problems: new Map()};

function enter(room) {
  Object.assign(state, {
    room, report: null, ticks: null, world: null, slowTick: null, archetype: null, offset: 0,
    history: new Map(), indexes: new Map(),
  });
  history.replaceState(null, '', `#${new URLSearchParams(room ? {room} : {})}`);
}

function url(endpoint, path = '', query = {}) {
  // Not relative to the whole address, since fetch refuses one that has a password in it.
  const address = new URL(setup[endpoint] + path, location.origin + location.pathname);
  address.search = new URLSearchParams(state.room ? {...query, room: state.room} : query);
  return address;
}

async function ask(address, options) {
  const response = await fetch(address, {signal: AbortSignal.timeout(15_000), ...options});
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  const problem = body?.message ?? `${address.pathname} answered ${response.status}, not with its figures`;
  throw Object.assign(new Error(problem), {status: response.status});
}

// Keeps an answer or the reason why there is none, unless a newer question has been asked meanwhile.
const latest = new Map();
async function load(part, question, keep) {
  const turn = Symbol(part);
  const room = state.room;
  latest.set(part, turn);
  try {
    const answer = await question();
    if (latest.get(part) !== turn || room !== state.room) return;
    state.problems.delete(part);
    keep(answer);
  } catch (error) {
    if (part === 'systems' && error.status === 404 && room && room === state.room) {
      state.problems.set('action', `The room “${room}” is not open, so this is the application's own engine.`);
      enter('');
    } else {
      state.problems.set(part, error.status ? error.message : 'The application does not answer. These figures are old.');
    }
  }
  draw();
}

function keepReport(report) {
  for (const {name, count, totalNanos} of report.systems) {
    const last = state.history.get(name) ?? {count, totalNanos, points: []};
    const points = count > last.count ? [...last.points, (totalNanos - last.totalNanos) / (count - last.count)] : last.points;
    state.history.set(name, {count, totalNanos, points: points.slice(-SPARK_POINTS)});
  }
  state.indexes = new Map(report.systems.map(({name}, index) => [name, index]));
  state.report = report;
}

async function askWorld() {
  const {archetypes} = await ask(url('inspector'));
  archetypes.sort((a, b) => b.entities - a.entities);
  const chosen = archetypes.find(({id}) => id === state.archetype) ?? archetypes[0];
  const offset = state.offset < chosen?.entities ? state.offset : 0;
  return {archetypes, page: chosen && await ask(url('inspector', `/${chosen.id}`, {offset, limit: PAGE}))};
}

// The inspector waits for the end of a tick, so it must not hold up the figures that say why there is none.
let inspecting = 0;
function inspect() {
  inspecting++;
  load('inspector', askWorld, world => state.world = world).finally(() => inspecting--);
}

const loadFigures = () => Promise.all([
  load('systems', () => ask(url('systems')), keepReport),
  setup.ticks && load('ticks', () => ask(url('ticks')), ticks => state.ticks = ticks),
]);

function refresh(evenIfInspecting) {
  if (setup.inspector && (evenIfInspecting || !inspecting)) inspect();
  return loadFigures();
}

function draw() {
  const {report, ticks, world} = state;
  const problems = [report?.problem, ...[...state.problems]
    .filter(([part]) => !(report?.problem && part === 'inspector')).map(([, problem]) => problem)];
  show('problems', [...new Set(problems)].filter(Boolean).map(problem => h('p', null, problem)));
  if (!report) return;
  [drawHeader, drawTiles, drawSystems, drawRooms, drawOrder].forEach(view => view(report));
  if (ticks) [drawChart, drawWorst].forEach(view => view(ticks));
  else if (!setup.ticks) ['chart', 'worst', 'timeline'].forEach(id => show(id, missing('ticks')));
  if (world) drawWorld(world);
  else if (!setup.inspector) show('entities', missing('inspector'));
}

function control(action, body = {}) {
  const headers = {'Content-Type': 'application/json', ...setup.headers};
  const post = () => ask(url('inspector', `/${action}`), {method: 'POST', headers, body: JSON.stringify(body)});
  load('action', post, () => refresh(true));
}

const actions = {
  pause: () => control('pause'),
  resume: () => control('resume'),
  step: () => control('step'),
  speed: speed => control('speed', {speed}),
  enable: system => control('enable', {system}),
  disable: system => control('disable', {system}),
  tick: chosen => state.slowTick = state.ticks.slowTicks.find(({tick}) => tick === Number(chosen)),
  sort(key) { // one way, the other, and then back to the run order
    const first = key !== 'name' && key !== 'phase';
    const again = key === state.sort.key;
    state.sort = again && state.sort.descending !== first ? {} : {key, descending: again ? !first : first};
  },
  room(name) {
    enter(name);
    refresh(true);
  },
  archetype(id) {
    Object.assign(state, {archetype: Number(id), offset: 0});
    inspect();
  },
  offset(offset) {
    Object.assign(state, {archetype: state.world.page.archetype.id, offset: Number(offset)});
    inspect();
  },
};

document.addEventListener('click', ({target}) => {
  const {act, value} = target.closest('[data-act]')?.dataset ?? {};
  if (act) {
    state.problems.delete('action');
    actions[act](value);
    draw();
  }
});
document.addEventListener('change', ({target}) => actions[target.dataset.change]?.(target.value));
document.getElementById('filter').addEventListener('input', ({target}) => {
  state.filter = target.value.trim().toLowerCase();
  draw();
});

async function poll() {
  if (!document.hidden) await refresh(false);
  setTimeout(poll, 1000);
}

enter(new URLSearchParams(location.hash.slice(1)).get('room') ?? '');
if (setup.systems) poll();
else show('problems', missing('systems'));
