"""How long a live figure takes to repaint in Chromium while a slider is dragged."""

import shutil
from html import escape
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from gamelib import widgets
from grundy_lab.pages import widget_scripts

FRAME, STEPS = 1000 / 60, 400
# Move the slider one step in each frame, through the top quarter of its range. A message posted
# during a frame arrives after that frame is painted.
DRAG = """async (input, steps) => {
    const times = [], channel = new MessageChannel();
    for (let step = 0; step < steps; step++) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        input.value = input.max - step % Math.ceil(input.max / 4);
        input.dispatchEvent(new Event("input"));
        await new Promise(done => { channel.port1.onmessage = done; channel.port2.postMessage(0) });
        times.push(performance.now() - start);
    }
    return times;
}"""


def main() -> None:
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        print("\nThe live figures are not timed: that needs chromium on PATH.")
        return
    moves = range(1, 21)
    drags = [  # the fold's A and B are those with the longest preperiod
        ("`live_fold(16, 119, 160)`", widgets.live_fold(16, 119, 160), "width"),
        ("`live_fold(40, 120, 160)`", widgets.live_fold(40, 120, 160), "B"),
        ("`live_steps`, takes 1 to 20", widgets.live_steps(moves, grundy=True), "heap"),
        ("`live_grid(12, 21)`, moves 1 to 20", widgets.live_grid(12, 21, moves, moves), "c"),
        ("`live_atlas(200, 200)`", widgets.live_atlas(200, 200), "A"),
    ]
    print("\n| Live figure | Slider | Median wait, ms | The page's work, ms ", end="")
    print("| All Chromium's work, ms | Share of a frame |\n" + "| --- " * 6 + "|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for name, figure, slider in drags:
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            host = f'<div data-figure="{escape(figure.data)}"></div>'
            page.set_content(host + widget_scripts(host))
            before = _work(browser)
            tools = page.context.new_cdp_session(page)
            tools.send("Performance.enable", {"timeDomain": "threadTicks"})
            wait = median(page.get_by_label(slider, exact=True).evaluate(DRAG, STEPS))
            used = {m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]}
            own, whole = (1000 * s / STEPS for s in (used["TaskDuration"], _work(browser) - before))
            print(f"| {name} | {slider} | {wait:.1f} | {own:.1f} ", end="")
            print(f"| {whole:.1f} | {whole / FRAME:.0%} |")
            page.close()


def _work(browser: Browser) -> float:
    """Return the seconds of processor time that all of Chromium's processes have used."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes))


if __name__ == "__main__":
    main()
