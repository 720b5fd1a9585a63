"""A JavaScript function that lists what is too small, cut off or covered on the page, in any browser."""

FAULTS = """() => {
  const faults = [], page = document.documentElement, modal = document.querySelector("#overlay:not([hidden])");
  const say = (element) => element.textContent || element.alt;
  const isShown = (each) => each.getClientRects().length && getComputedStyle(each).visibility === "visible";
  if (page.scrollWidth > page.clientWidth) faults.push("the page scrolls sideways");
  for (const each of (modal ?? document).querySelectorAll("button, input, select")) {
    if (!isShown(each) || each.type === "checkbox") continue;
    each.closest("#door, .scrolls") && each.scrollIntoView({ block: "nearest" });
    const box = each.getBoundingClientRect(), name = each.getAttribute("aria-label") ?? each.textContent;
    if (Math.round(box.width) < (each.dataset.card ? 32 : 44) || Math.round(box.height) < 44) {
      faults.push(`${name} is too small`);
    }
    if (!each.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))) {
      faults.push(`${name} cannot be tapped`);
    }
  }
  for (const each of [...document.querySelectorAll(".figures")].filter(isShown)) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push("the figures scroll sideways");
  }
  const laidOut = ".side, #trump p, #trick > :not(.leaving) .card, .tags > *, #you > *, #prompt button, #status";
  const parts = [...document.querySelectorAll(`${laidOut}, #tools button, #summary`)];
  const shown = parts.filter(isShown);
  for (const [order, each] of shown.entries()) {
    const box = each.getBoundingClientRect();
    if (box.left < 0 || box.right > innerWidth || box.bottom > innerHeight) faults.push(`${say(each)} is cut off`);
    const text = each.matches("b, small") && each.firstElementChild.getBoundingClientRect();
    const hasEllipsis = text && text.right > box.right - parseFloat(getComputedStyle(each).paddingRight) + 0.5;
    if (hasEllipsis || each.scrollWidth > each.clientWidth + 1) faults.push(`${say(each)} is cut short`);
    for (const other of shown.slice(0, order)) {
      const over = other.getBoundingClientRect();
      const across = Math.min(box.right, over.right) - Math.max(box.left, over.left);
      const down = Math.min(box.bottom, over.bottom) - Math.max(box.top, over.top);
      if (across > 2 && down > 2) faults.push(`${say(each)} covers ${say(other)}`);
    }
  }
  return faults;
}"""
