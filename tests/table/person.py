"""Someone at a `<plague-table>`, who has only a mouse or a finger."""

import random
from collections import Counter

from playwright.sync_api import expect

from tests.server.hosting import PATIENCE

DESK = {"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce"}
PHONE = DESK | {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DAWDLING = 40  # clicks, after which a person passes where they can

expect.set_options(timeout=PATIENCE * 1000)

# Waits until the person is asked or the game is over. Then says where on the screen a lit target
# or a button can be hit. It reads the page, and changes nothing but the scrolling of the choices.
LOOK = """async ([luck, patience]) => {
  const find = (it) => document.querySelector("plague-table")?.shadowRoot?.querySelector(it);
  const asked = () => find(".due #dock[aria-busy=false] [aria-disabled=false]:not(.quiet)");
  for (const start = Date.now(); !asked(); await new Promise((go) => setTimeout(go, 4))) {
    if (find("#places li")) return null;
    if (Date.now() - start > patience * 1000) throw new Error(find("#dock")?.innerText);
  }
  const root = find("#dock").getRootNode();
  const spot = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const at = [x + width / 2, y + height / 2];
    const hit = element.getRootNode().elementFromPoint(...at);
    return hit?.closest(".lit, .picked, button") === element ? at : null;
  };
  const any = (elements) => {
    const first = Math.floor(luck * elements.length);
    for (const element of [...elements.slice(first), ...elements.slice(0, first)]) {
      if (element.matches("#answers *") && !spot(element)) element.scrollIntoView(false);
      if (spot(element)) return spot(element);
    }
  };
  const buttons = (selector) => any([...root.querySelectorAll(`${selector}[aria-disabled=false]`)]);
  const parts = [find("plague-board"), find("plague-panels")];
  const pinned = [...root.querySelectorAll("footer button")];
  return {
    target: any(parts.flatMap((part) => [...part.shadowRoot.querySelectorAll(".lit")])),
    answer: buttons("#answers :not(.quiet, [aria-pressed])"),
    plain: buttons("#plain *"),
    primary: buttons(".primary"),
    hidden: pinned.filter((button) => !spot(button)).map((button) => button.innerText),
  };
}"""


class Person:
    def __init__(self, page, touch=False):
        self.page, self.clicks = page, Counter()
        self._hit = page.touchscreen.tap if touch else page.mouse.click
        self._luck = random.Random(0)
        self.prompt, self.banner = page.locator("#prompt"), page.locator("#banner")
        self.plan, self.story = page.locator("#plan button"), page.locator("plague-story ol")
        self.confirm = page.locator("#commit .primary")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def look(self):
        return self.page.evaluate(LOOK, [self._luck.random(), PATIENCE])

    def act(self):
        """Makes one click, by choice on the pictures. False once the game is over."""
        if not (sight := self.look()):
            return False
        assert not sight["hidden"], "these buttons must always be in view"
        order = ["primary", "target", "answer", "plain"]
        if self.clicks.total() > DAWDLING:
            order = ["primary", "plain", "target", "answer"]
        elif self._luck.random() < 0.7:
            order.append(order.pop(0))  # builds on, where a plan can grow
        if self._luck.random() < 0.1:
            self._luck.shuffle(order)
        if kind := next((kind for kind in order if sight[kind]), None):
            self._hit(*sight[kind])
            self.clicks[kind] += 1
        return True

    def play_out(self):
        for _ in range(5000):
            if not self.act():
                return
        raise AssertionError("the game does not end")

    def idle(self):
        expect(self.page.locator("#dock")).to_have_attribute("aria-busy", "false")
