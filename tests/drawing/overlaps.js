// Every pair of labels in an SVG that run into each other, and every label that leaves the picture.
(svg) => {
  const frame = svg.getBoundingClientRect();
  const labels = [...svg.querySelectorAll("text")]
    .map((text) => {
      const { left, right, top, bottom, height } = text.getBoundingClientRect();
      const slack = height * 0.18; // a line's box is taller than its letters
      const words = text.lastChild?.textContent ?? "";
      return { words, left, right, top: top + slack, bottom: bottom - slack };
    })
    .filter((label) => label.words.trim() && label.right > label.left);
  const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
  const faults = [];
  labels.forEach((a, index) => {
    const out = [frame.left - a.left, a.right - frame.right, frame.top - a.top, a.bottom - frame.bottom];
    if (Math.max(...out) > 1) faults.push(`"${a.words}" leaves the picture`);
    for (const b of labels.slice(0, index)) {
      if (shared(a, b, "left", "right") > 1 && shared(a, b, "top", "bottom") > 1) {
        faults.push(`"${a.words}" overlaps "${b.words}"`);
      }
    }
  });
  return faults;
}
