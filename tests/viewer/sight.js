// What a person can see of a replay at each of some steps.
async (steps) => {
  const $ = (id) => document.getElementById(id);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const inside = (box, room) =>
    box.width > 0 &&
    Math.min(box.left - room.left, box.top - room.top) > -1 &&
    Math.min(room.right - box.right, room.bottom - box.bottom) > -1;
  const all = (part, selector) => [...part.shadowRoot.querySelectorAll(selector)];
  const seen = (box, part) => inside(box, part.getBoundingClientRect()) && inside(box, screen);

  // Of a mark that is larger than its part, the middle has to do.
  function markSeen(part) {
    const room = part.getBoundingClientRect();
    const marks = all(part, ".last-step");
    const chief = marks.filter((mark) => !mark.matches(".from"));
    if (!marks.length) return null;
    return (chief.length ? chief : marks).some((mark) => {
      const box = mark.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const large = box.width > room.width - 16 || box.height > room.height - 16;
      return seen(large ? new DOMRect(x, y, 1, 1) : box, part);
    });
  }

  function smallestText(part) {
    const sizes = all(part, "svg text")
      .filter((text) => text.textContent.trim())
      .map((text) => {
        const { a, b } = text.getScreenCTM();
        return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
      });
    return Math.min(99, ...sizes);
  }

  function sentenceSeen(part) {
    const [sentence] = all(part, "[aria-current] p");
    const words = new Range();
    words.selectNodeContents(sentence);
    return seen(words.getClientRects()[0] ?? new DOMRect(), part) ? sentence.textContent : null;
  }

  const sights = [];
  for (const step of steps) {
    $("slider").value = step;
    $("slider").dispatchEvent(new Event("input"));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const scrollers = [document.documentElement, ...document.querySelectorAll("body > *, nav")];
    sights.push({
      sideways: scrollers
        .filter((each) => each.scrollWidth > each.clientWidth)
        .map((each) => each.id || each.localName),
      boardText: smallestText($("board")),
      panelText: smallestText($("panels")),
      boardMark: markSeen($("board")),
      panelMark: markSeen($("panels")),
      sentence: sentenceSeen($("caption")) ?? sentenceSeen($("story")),
      controls: inside($("next").getBoundingClientRect(), screen),
    });
  }
  return sights;
};
