// Elements and numbers. Text only ever becomes a text node or an attribute's value, never markup.

const SVG_TAGS = new Set(['svg', 'path', 'polyline']);

function h(tag, attributes, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS('http://www.w3.org/2000/svg', tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value != null && value !== false) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child != null && child !== false) element.append(child);
  }
  return element;
}

// Changes what is there in place, so that a refresh takes away neither the focus nor a click under way.
function patch(old, fresh) {
  const wanted = [...fresh.childNodes];
  const present = [...old.childNodes];
  present.slice(wanted.length).forEach(node => node.remove());
  wanted.forEach((node, i) => {
    const twin = present[i];
    if (!twin) old.append(node);
    else if (twin.nodeName !== node.nodeName || (node.nodeType === Node.TEXT_NODE && twin.data !== node.data)) {
      twin.replaceWith(node);
    } else if (!twin.isEqualNode(node)) {
      twin.getAttributeNames().filter(name => !node.hasAttribute(name)).forEach(name => twin.removeAttribute(name));
      [...node.attributes].forEach(({name, value}) => twin.setAttribute(name, value));
      patch(twin, node);
    }
  });
}

const show = (id, ...children) => patch(document.getElementById(id), h('div', null, children));

function scaled(value, units) {
  let unit = 0;
  for (; value >= 999.5 && unit < units.length - 1; unit++) value /= 1000;
  return `${unit === 0 ? Math.round(value) : value.toFixed(value < 9.995 ? 2 : value < 99.95 ? 1 : 0)} ${units[unit]}`;
}

const time = nanos => scaled(nanos, ['ns', 'µs', 'ms', 's']);
const bytes = count => scaled(count, ['B', 'kB', 'MB', 'GB']);
const number = count => count.toLocaleString('en-US');
const percent = share => `${(share * 100).toFixed(1)}%`;
const note = text => h('p', {class: 'dim'}, text);

// A button names its action, and the page has one listener for them all.
const button = (label, act, value, attributes) => h('button', {'data-act': act, 'data-value': value, ...attributes}, label);

// Each column is [title, cell, class].
function table(columns, rows, rowAttributes = () => null, heading = ([title]) => [null, title]) {
  const headings = columns.map(column => {
    const [attributes, content] = heading(column);
    return h('th', {class: column[2]?.includes('left') && 'left', ...attributes}, content);
  });
  const cells = row => columns.map(([, cell, style]) => h('td', {class: style}, cell(row)));
  return h('table', null,
    h('thead', null, h('tr', null, headings)),
    h('tbody', null, rows.map(row => h('tr', rowAttributes(row), cells(row)))));
}
