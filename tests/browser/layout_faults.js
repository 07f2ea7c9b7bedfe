// Once the page has settled at this text size: what is cut off or overlaps, what has to be scrolled,
// and where each card lies.
async (textSize = 16) => {
  document.documentElement.style.fontSize = `${textSize}px`;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const faults = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && element.offsetHeight,
    );
  const name = (element) => element.dataset.place ?? (element.id || element.textContent);
  const box = (element) => element.getBoundingClientRect();
  const within = (inner, outer) =>
    Math.max(
      outer.left - inner.left,
      outer.top - inner.top,
      inner.right - outer.right,
      inner.bottom - outer.bottom,
    ) <= 1.5;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  // What lies further down in something that scrolls is neither cut off nor out of reach.
  const scroller = (element) => element.closest("[data-scrolls]");

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const things = shown(
    ".spot, .tool, #stats div, #title, #caption, #reminder, #plaque, #loading > *, #rules p",
  ).map((thing) => scroller(thing) ?? thing);
  for (const [index, thing] of things.entries()) {
    if (!within(box(thing), screen)) faults.push(`${name(thing)} is off the screen`);
    for (const other of things.slice(index + 1)) {
      if (!thing.contains(other) && overlap(box(thing), box(other))) {
        faults.push(`${name(thing)} overlaps ${name(other)}`);
      }
    }
  }

  const holders =
    "button, [data-control], #stats div, #panel-figures div, #title, #caption, #reminder, #plaque";
  for (const holder of shown(holders)) {
    const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const range = new Range();
      range.selectNode(text);
      const { left, top, width, height } = range.getBoundingClientRect();
      if (!width || text.parentElement.closest(".unseen")) continue;
      // A font's box is taller than its letters.
      const letters = new DOMRect(left, top + height * 0.15, width, height * 0.7);
      const scrolls = scroller(text.parentElement);
      if (scrolls && holder.contains(scrolls)) [letters.y, letters.height] = [box(holder).y, 1];
      if (!within(letters, box(holder))) faults.push(`"${text.data}" spills from ${name(holder)}`);
    }
  }
  for (const plaque of shown("#plaque")) {
    if (!scroller(plaque) && !within(box(plaque), box(plaque.parentElement))) {
      faults.push("the messages spill from their place");
    }
  }

  for (const target of shown(".spot, button")) {
    if (scroller(target)) target.scrollIntoView({ block: "center" });
    const { x, y, width, height } = box(target);
    if (!target.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
      faults.push(`${name(target)} cannot be reached`);
    }
    if (target.matches("button") && Math.min(width, height) < 24) {
      faults.push(`${name(target)} is too small to press`);
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

  const corner = (spot) => [spot.dataset.place, [box(spot).x, box(spot).y, box(spot).width]];
  const scrolling = shown("[data-scrolls]").map(name);
  return { faults, scrolling, places: Object.fromEntries(shown("[data-place]").map(corner)) };
}
