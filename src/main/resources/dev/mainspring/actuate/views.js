// Each function draws one part of the page from the state.

const MAX_ROWS = 200;
const PAGE = 25;
const COLOURS = ['#62aefc', '#4fd1a5', '#f0b45a', '#c59bff', '#ff9a76', '#6fd8e8', '#f58fc0', '#b8d96b'];

const colour = name => COLOURS[(state.indexes.get(name) ?? 0) % COLOURS.length];
const named = name => [
  state.indexes.has(name) && h('i', {class: 'swatch', style: `background:${colour(name)}`}),
  h('span', {class: 'name'}, name),
];
const heat = nanos => nanos > state.report.budgetNanos ? 'bad' : nanos > state.report.budgetNanos / 2 ? 'warm' : null;
const timed = nanos => h('span', {class: heat(nanos)}, time(nanos));
const pill = status => h('span', {class: `pill ${status}`}, status);
const missing = id => note(`Expose the actuator endpoint “${id}” to see this.`);

function drawHeader({status, tickNumber, speed, rooms}) {
  const option = (value, label, chosen) => h('option', {value, selected: chosen}, label);
  show('status', pill(status), h('span', {class: 'dim'}, `tick ${number(tickNumber)}`),
    rooms.length > 0 && h('select', {'data-change': 'room', 'aria-label': 'Engine'},
      option('', 'The application', !state.room), rooms.map(({name}) => option(name, name, name === state.room))));
  const speeds = [...new Set([0.1, 0.25, 0.5, 1, 2, 4, speed])].sort((a, b) => a - b);
  show('controls', !setup.controls ? h('span', {class: 'dim'}, 'read-only') : [
    status === 'PAUSED' ? button('Resume', 'resume') : button('Pause', 'pause'),
    button('Step', 'step'),
    h('select', {'data-change': 'speed', 'aria-label': 'Speed'}, speeds.map(x => option(x, `${x}× speed`, x === speed))),
  ]);
  document.querySelectorAll('select').forEach(list => list.value = list.dataset.change === 'room' ? state.room : speed);
}

function drawTiles({tick, frame, lateness, budgetNanos, droppedTicks, entities, inbox}) {
  const tile = (title, value, detail) =>
    h('div', {class: 'tile'}, h('span', null, title), h('b', null, value), h('span', null, detail));
  show('tiles',
    tile('Tick, median', timed(tick.p50Nanos), `${percent(tick.p50Nanos / budgetNanos)} of the budget`),
    tile('Tick, p99', timed(tick.p99Nanos), `worst ${time(tick.maxNanos)}`),
    tile('Lateness, p99', timed(lateness.p99Nanos), `median ${time(lateness.p50Nanos)}`),
    tile('Frame, p99', frame.count ? timed(frame.p99Nanos) : '–', `${number(frame.count)} frames`),
    tile('Dropped ticks', h('span', {class: droppedTicks > 0 && 'bad'}, number(droppedTicks)),
      `${number(tick.count)} have run`),
    tile('Entities', number(entities), `${number(inbox)} messages in the inbox`));
}

function drawChart({recentNanos, budgetNanos}) {
  const top = Math.min(Math.max(budgetNanos, ...recentNanos) * 1.15, budgetNanos * 4);
  const bars = over => recentNanos.map((nanos, i) => nanos > budgetNanos !== over ? ''
    : `M${500 - recentNanos.length + i} 100v${-Math.max(0.7, nanos / top * 100).toFixed(2)}h${over ? 1.6 : 1}V100z`).join('');
  const level = (nanos, label, style) =>
    h('div', {class: `level ${style}`, style: `bottom:${nanos / top * 100}%`}, h('span', null, label));
  show('chart-note', `the last ${recentNanos.length} ticks`);
  show('chart',
    h('svg', {viewBox: '0 0 500 100', preserveAspectRatio: 'none', role: 'img', 'aria-label': 'Tick times'},
      h('path', {class: 'within', d: bars(false)}), h('path', {class: 'over', d: bars(true)})),
    level(budgetNanos / 2, time(budgetNanos / 2), ''),
    level(budgetNanos, `budget ${time(budgetNanos)}`, 'budget'));
}

function drawWorst({slowTicks}) {
  const chosen = state.slowTick ?? slowTicks[0];
  show('download', h('a', {href: url('ticks', '/trace.json'), download: 'trace.json'}, 'Download trace for Perfetto'));
  show('worst', table([
    ['Tick', tick => button(number(tick.tick), 'tick', tick.tick, {class: 'plain'})],
    ['At', tick => new Date(tick.epochMillis).toLocaleTimeString('en-GB'), 'dim'],
    ['Took', tick => timed(tick.nanos)],
    ['Mostly in', tick => named(tick.culprit), 'left'],
    ['GC', tick => tick.gcCount ? h('span', {class: 'warm'}, `${tick.gcMillis} ms`) : '–', 'dim'],
  ], slowTicks, ({tick}) => ({'data-act': 'tick', 'data-value': tick, class: tick === chosen.tick && 'chosen'})));
  drawTimeline(chosen);
}

function drawTimeline(tick) {
  if (!tick) {
    show('timeline-title', 'Timeline');
    return show('timeline', note('No tick has been timed.'));
  }
  const across = nanos => `${nanos / tick.nanos * 100}%`;
  const ends = [];
  const slices = tick.systems.map(({name, depth, calls, startNanos, nanos, selfNanos}) => {
    let lane = depth;
    while (ends[lane] > startNanos) lane++; // systems that ran side by side
    ends[lane] = startNanos + nanos;
    return h('div', {
      class: 'slice',
      title: `${name}: ${time(nanos)} in ${calls} call${calls > 1 ? 's' : ''}, ${time(selfNanos)} by itself`,
      style: `left:${across(startNanos)};width:${across(nanos)};top:${20 + lane * 26}px;background:${colour(name)}`,
    }, nanos > tick.nanos / 30 && `${name} ${time(nanos)}`);
  });
  const decade = 10 ** Math.floor(Math.log10(Math.max(1, tick.nanos / 5)));
  const step = [1, 2, 5, 10].map(x => x * decade).find(x => tick.nanos / x <= 12);
  const marks = Array.from({length: Math.ceil(tick.nanos / step - 0.4)},
    (_, i) => h('div', {class: 'mark', style: `left:${across(i * step)}`}, i ? time(i * step) : '0'));
  const gc = tick.gcCount ? `garbage collection stopped it for ${tick.gcMillis} ms` : 'no garbage collection';
  show('timeline-title', `Tick ${number(tick.tick)}`, h('small', null,
    `took ${time(tick.nanos)}, ${time(tick.culpritNanos)} of it in ${tick.culprit} · ${gc} · began ${time(tick.latenessNanos)} late`));
  show('timeline', h('div', {class: 'lanes', style: `height:${38 + ends.length * 26}px`}, marks,
    h('div', {class: 'mark budget', style: `left:${across(state.report.budgetNanos)}`}, 'budget'), slices));
}

function sparkline({name}) {
  const points = state.history.get(name).points;
  const top = Math.max(1, ...points);
  const line = points.map((nanos, i) => `${i},${(17 - nanos / top * 16).toFixed(1)}`);
  return h('svg', {class: 'spark', viewBox: `0 0 ${Math.max(10, points.length - 1)} 18`, preserveAspectRatio: 'none'},
    h('polyline', {points: line.join(' ')}));
}

function access({reads, writes, receives, sends}) {
  const text = Object.entries({writes, reads, sends, receives})
    .filter(([, types]) => types.length).map(([verb, types]) => `${verb} ${types.join(', ')}`).join(' · ');
  return h('div', {class: 'access', title: text}, text);
}

function compilation({compiled, compilerNotes}) {
  const text = !compiled ? `no: ${compilerNotes[0]}` : ['yes', ...compilerNotes].join(' · ');
  return h('div', {class: 'access', title: text.replaceAll(' · ', '\n')}, text);
}

function drawSystems({systems, windowSeconds, profiling}) {
  const {key, descending} = state.sort;
  const inBudget = system => system.budgetShare > 0; // not so for start-up, which may take as long as it likes
  const duration = (title, field) =>
    [title, system => !system.count ? '–' : (inBudget(system) ? timed : time)(system[field]), null, field];
  const count = (title, field) => [title, system => system[field] ? number(system[field]) : '–', null, field];
  const indented = system => h('span', {style: `margin-left:${key ? 0 : system.depth * 16}px`}, named(system.name));
  const share = ({budgetShare}) =>
    [percent(budgetShare), h('span', {class: 'meter'}, h('i', {style: `width:${budgetShare * 100}%`}))];
  const garbage = system => !system.bytesPerCall ? '–'
    : h('span', {class: inBudget(system) && system.bytesPerCall >= 10_000 && 'warm'}, bytes(system.bytesPerCall));
  const toggle = ({name, enabled}) => button('', enabled ? 'disable' : 'enable', name,
    {class: 'switch', role: 'switch', 'aria-checked': String(enabled), 'aria-label': name});
  const columns = [
    ['System', indented, 'left', 'name'],
    ['Phase', ({phase}) => phase === 'NONE' ? '' : phase.toLowerCase().replace('_', '-'), 'left dim', 'phase'],
    ['Trend', sparkline, 'left'],
    ['Budget', share, null, 'budgetShare'],
    duration('Mean', 'meanNanos'), duration('Self', 'meanSelfNanos'), duration('p50', 'p50Nanos'),
    duration('p99', 'p99Nanos'), duration('Max', 'maxNanos'),
    count('Calls', 'count'), count('Rows/call', 'rowsPerCall'),
    ['Bytes/call', garbage, null, 'bytesPerCall'],
    ...systems.some(system => system.skippedCommands) ? [count('Skipped', 'skippedCommands')] : [],
    ['Compiled', compilation, 'left'],
    ['Access', access, 'left'],
    ...setup.controls ? [['On', toggle]] : [],
  ];
  const rows = systems.filter(({name}) => name.toLowerCase().includes(state.filter));
  if (key) rows.sort((a, b) => (a[key] < b[key] ? -1 : a[key] > b[key] ? 1 : 0) * (descending ? -1 : 1));
  const heading = ([title, , , field]) => !field ? [null, title] : [
    {'aria-sort': field === key && (descending ? 'descending' : 'ascending')},
    button(title, 'sort', field, {class: 'plain'}),
  ];
  show('systems-note',
    profiling ? `over the last ${Math.round(windowSeconds)} s` : 'not timed: mainspring.profiling.enabled is false',
    !key && ', in run order', rows.length > MAX_ROWS && `, the first ${MAX_ROWS} of ${number(rows.length)}`);
  show('systems', table(columns, rows.slice(0, MAX_ROWS), ({enabled}) => ({class: !enabled && 'off'}), heading));
}

function drawRooms({rooms}) {
  const badness = ({status, tick}) => status === 'STUCK' ? Number.MAX_VALUE : tick.p99Nanos;
  document.getElementById('rooms-section').hidden = rooms.length === 0;
  show('rooms', table([
    ['Room', ({name}) => button(name, 'room', name, {class: 'plain'}), 'left name'],
    ['Status', ({status}) => pill(status), 'left'],
    ['Ticks', ({tick}) => number(tick.count)],
    ['p50', ({tick}) => timed(tick.p50Nanos)],
    ['p99', ({tick}) => timed(tick.p99Nanos)],
    ['Max', ({tick}) => timed(tick.maxNanos)],
    ['Dropped', ({droppedTicks}) => number(droppedTicks)],
    ['Entities', ({entities}) => number(entities)],
  ], [...rooms].sort((a, b) => badness(b) - badness(a)).slice(0, MAX_ROWS),
  ({name}) => ({'data-act': 'room', 'data-value': name, class: name === state.room && 'chosen'})));
}

function drawOrder({systems, startupTree}) {
  const tag = text => h('span', {class: 'tag'}, text);
  const opened = new Set();
  const item = name => {
    const {every, parallel, calls} = systems[state.indexes.get(name)];
    const open = calls.length > 0 && !opened.has(name) && opened.add(name); // once, since calls may form a cycle
    return h('li', null, named(name), every > 1 && tag(`every ${every}`), parallel && tag('parallel'),
      open && h('ul', null, calls.map(call => item(call.name))));
  };
  const group = (title, names) => names.length > 0 && [h('h3', null, title), h('ul', null, names.map(item))];
  const inTrees = new Set(startupTree.flat());
  const roots = phase => systems
    .filter(system => system.phase === phase && system.depth === 0 && !inTrees.has(system.name)).map(({name}) => name);
  const phases = (...names) => names.map(phase => group(phase, roots(phase)));
  show('order',
    phases('PRE_STARTUP', 'STARTUP'),
    startupTree.map((names, depth) => group(`STARTUP TREES, DEPTH ${depth}`, names)),
    phases('POST_STARTUP', 'PRE_UPDATE', 'UPDATE', 'POST_UPDATE', 'RENDER', 'SHUTDOWN'),
    group('NO PHASE', roots('NONE')));
}

function drawWorld({archetypes, page}) {
  const literal = value => value === null || typeof value !== 'object' ? JSON.stringify(value)
    : Array.isArray(value) ? ['[', value.map((item, i) => [i > 0 && ', ', literal(item)]), ']']
      : ['{', fields(value), '}'];
  const fields = record => Object.entries(record)
    .map(([name, value], i) => [h('span', {class: 'dim'}, `${i ? ', ' : ''}${name} `), literal(value)]);
  show('archetypes', archetypes.slice(0, MAX_ROWS).map(({id, components, entities}) => button(
    [components.join(' + ') || 'No components', h('span', {class: 'dim'}, ` ${number(entities)}`)],
    'archetype', id, {class: id === page?.archetype.id && 'chosen'})),
  archetypes.length > MAX_ROWS && note(`and ${number(archetypes.length - MAX_ROWS)} smaller archetypes`));
  if (!page?.entities.length) {
    show('pager');
    return show('entities', note('There are no entities here.'));
  }
  const end = page.offset + page.entities.length;
  show('pager', h('small', null, `${number(page.offset + 1)}–${number(end)} of ${number(page.archetype.entities)}`),
    button('Previous', 'offset', Math.max(0, page.offset - PAGE), {disabled: page.offset === 0}),
    button('Next', 'offset', end, {disabled: end >= page.archetype.entities}));
  show('entities', table([
    ['Entity', ({name}) => name, 'left dim'],
    ...Object.keys(page.entities[0].components).map(type => [type, row => fields(row.components[type]), 'left']),
  ], page.entities));
}
