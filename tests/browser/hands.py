"""Three ways to work a page. A test that takes one of them holds for all three."""

import random

MOST_KEYS = 400
ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]

# The key that takes the focus towards a control, or nothing once it is there.
NEXT_KEY = """control => {
    let focused = document.activeElement;
    while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    if (focused === control) return null;
    // Each widget is in a shadow root, so compare their hosts in the nearest tree that has both.
    const hostsOf = (part) => (part ? [part, ...hostsOf(part.getRootNode().host)] : []);
    [[focused, control]] = hostsOf(focused)
        .flatMap((one) => hostsOf(control).map((other) => [one, other]))
        .filter(([one, other]) => one.getRootNode() === other.getRootNode());
    if (!control.closest("[role=radiogroup], [role=tablist]")?.contains(focused)) {
        const isAbove = focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING;
        return isAbove ? "Shift+Tab" : "Tab";
    }
    const [from, to] = [focused, control].map((part) => part.getBoundingClientRect());
    const [right, down] = [to.x - from.x, to.y - from.y];
    if (Math.abs(right) > Math.abs(down)) return right > 0 ? "ArrowRight" : "ArrowLeft";
    return down > 0 ? "ArrowDown" : "ArrowUp";
}"""


class Mouse:
    def __init__(self, page):
        self.page = page

    def press(self, control):
        control.click()

    def follow(self, link):
        self.press(link)

    def write(self, box, text):
        box.fill(text)


class Finger(Mouse):
    def press(self, control):
        self.page.wait_for_timeout(500)  # any sooner is a double tap, which acts once
        control.tap()

    def write(self, box, text):
        self.press(box)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)


class Keyboard(Mouse):
    """It gets everywhere by Tab and the arrow keys, from wherever the focus is."""

    def __init__(self, page, most_keys=MOST_KEYS):
        super().__init__(page)
        self.most_keys = most_keys

    def press(self, control):
        self.reach(control)
        self.page.keyboard.press("Space")

    def follow(self, link):
        self.reach(link)
        self.page.keyboard.press("Enter")

    def write(self, box, text):
        self.reach(box)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)

    def reach(self, control):
        whim = random.Random(0)
        for _ in range(self.most_keys):
            if not (key := control.evaluate(NEXT_KEY)):
                return
            # Heading straight for a control can lead round in a circle.
            self.page.keyboard.press(
                whim.choice(ARROWS) if key in ARROWS and whim.random() < 0.3 else key
            )
        raise AssertionError(f"No keys led to {control}")
