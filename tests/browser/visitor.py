"""Someone at the site, who finds things by their roles and names as a person would."""

import re
from urllib.parse import urlencode

from tests.support.sandbox import REPO

AXE = (REPO / "node_modules/axe-core/axe.min.js").read_text()
FOUR_HANDS = "8S 6H 8D TC 8H 8C 3S KD 2H 2D 3C 4C AS TD 9S"
WIDE_OPEN = "2S KH 7D " * 5
SMALLEST_PHONE = {"width": 320, "height": 568}
ENABLED = ".actions button:enabled, #new-game:enabled"
API = re.compile(r"//[^/]+/[a-z/]+(\?|$)")  # a file has a dot in its name
BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, {get() { throw new DOMException("No", "SecurityError"); }});
}"""
FAULTS = """async () => {
  const isCut = node =>
    (node.matches("button, #status, nav a, .seat p") && node.scrollWidth > node.clientWidth + 1)
    || (node.matches("#status, #lesson, .print") && node.scrollHeight > node.clientHeight + 1);
  const isFramed = ({parentElement: frame}) => frame !== document.body
    && (getComputedStyle(frame).overflowX !== "visible" || isFramed(frame));
  const {clientWidth, scrollWidth} = document.documentElement;
  const sticksOut = node => {
    const {left, right, width} = node.getBoundingClientRect();
    return width > 1 && (left < -0.5 || right > clientWidth + 0.5) && !isFramed(node);
  };
  const misfits = [...document.querySelectorAll("body *")].filter(node =>
    node.checkVisibility() && (sticksOut(node) || (node.clientWidth > 1 && isCut(node))));
  const {violations} = await axe.run({preload: false, resultTypes: ["violations"]});
  return [
    ...(scrollWidth > clientWidth ? [["scrolls sideways", scrollWidth]] : []),
    ...misfits.map(node => ["does not fit", node.outerHTML.slice(0, 120)]),
    ...violations.map(({id, nodes}) => [id, nodes[0].html.slice(0, 200), nodes[0].failureSummary]),
  ];
}"""


class Visitor:
    def __init__(self, page):
        self.page = page
        self.errors, self.posts = [], []
        self.expects_failed_requests = False
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_console)  # CSP violations arrive here too
        page.on("request", lambda sent: sent.method == "POST" and self.posts.append(sent))

    def _note_console(self, message):
        is_excused = self.expects_failed_requests and "Failed to load resource" in message.text
        if message.type == "error" and not is_excused:
            self.errors.append(message.text)

    @property
    def status(self):
        return self.page.get_by_role("status")

    @property
    def lesson(self):
        return self.page.locator("#lesson")

    @property
    def mark(self):
        return self.page.locator("#proof-mark")

    @property
    def alert(self):
        return self.page.get_by_role("alert")

    def block_cookies_and_storage(self):
        def without_cookies(route):
            self.page.context.clear_cookies()
            route.continue_()

        self.page.add_init_script(BLOCK_STORAGE)
        self.page.route(API, without_cookies)

    def freeze_animations(self):
        tools = self.page.context.new_cdp_session(self.page)
        tools.send("Animation.enable")
        tools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def settle(self):
        # This looks at every frame. `expect` would sleep for ever longer between its looks.
        self.page.wait_for_function("buttons => !!document.querySelector(buttons)", arg=ENABLED)

    def sit(self, table, cards="", **link):
        query = urlencode(link | {"cards": cards} if cards else link)
        self.page.goto(f"{table}.html?{query}".removesuffix("?"))
        self.settle()

    def deal(self, table, cards=""):
        self.sit(table, cards)
        self.new_game()

    def open_menu(self, item):
        self.page.get_by_text("More", exact=True).click()
        summary = self.page.get_by_text(item, exact=True)
        if not summary.evaluate("summary => summary.parentNode.open"):
            summary.click()

    def ask_for_the_count(self):
        self.page.get_by_text("The coach’s standard", exact=True).click()
        self.page.get_by_label("Ask me for the count").check()

    def stack(self, cards):
        """Starts a practice game from its sheet, which is quicker than a new page."""
        self.open_menu("Stack the cards")
        self.page.get_by_label("Cards to stack").fill(cards)
        with self.page.expect_request("**/start"):
            self.page.keyboard.press("Enter")
        self.settle()

    def new_game(self):
        """Presses New game, and agrees if the page asks first."""
        self.button("New game").click()
        dialog = self.page.get_by_role("dialog")
        if dialog.count():
            with self.page.expect_request("**/start"):
                self.button("Start a new game").click()
        self.settle()

    def quit(self):
        """Ends a game of Acey Deucey that could go on, and so asks first."""
        self.button("Quit").click()
        self.press("End the game")

    def open_rule_details(self):
        self.page.get_by_text("Change the details").click()

    def type_in(self, label, *keys):
        """Types over what a box holds, one key at a time."""
        self.page.get_by_label(label, exact=True).click()
        for key in ("ControlOrMeta+a", "Delete", *keys):
            self.page.keyboard.press(key)

    def type_keys(self, keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def hold(self, key, repeats=8):
        for _ in range(repeats):
            self.page.keyboard.down(key)
            self.settle()
        self.page.keyboard.up(key)
        self.settle()

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def follow(self, name):
        """Opens the menu first, if that is where a phone has the link."""
        link = self.page.get_by_role("link", name=name, exact=True).first
        in_the_menu = self.page.locator("nav").get_by_text(name, exact=True)
        if in_the_menu.count() and not link.is_visible():
            self.button("Menu").click()
        link.click()
        self.page.wait_for_load_state()

    def bet(self, amount):
        self.page.get_by_label("Stake", exact=True).fill(str(amount))
        self.press("Bet")

    def enabled_moves(self):
        """Those that leave the game come last."""
        names = self.page.locator(ENABLED).all_text_contents()
        return sorted(names, key=lambda name: name.startswith("New"))

    def cards(self, where="main"):
        return self.page.locator(f"{where} .card").evaluate_all(
            "cards => cards.map(one => one.ariaLabel ?? one.alt)"
        )

    def faults(self):
        """What axe objects to, and whatever overflows or is cut off."""
        if not self.page.evaluate("Boolean(window.axe)"):
            self.page.evaluate(AXE)
        return self.page.evaluate(FAULTS)

    def posted(self, path):
        return [request for request in self.posts if request.url.endswith(path)]

    def bets(self):
        sent = [request.post_data_json or {} for request in self.posts]
        return [fields[name] for fields in sent for name in ("bet", "amount") if name in fields]
