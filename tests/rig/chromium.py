"""Drives headless Chromium through its DevTools pipe, with nothing but the standard library."""
import base64
import json
import os
import select
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

PATIENCE: float = 60
FLAGS: list[str] = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--no-proxy-server",
    "--remote-debugging-pipe",
]


class Tab:
    """One page in a browser of its own. Elements are named by a CSS selector and a text; the last match is taken."""

    def __init__(self, profile: Path) -> None:
        program: str | None = shutil.which("chromium") or shutil.which("chromium-browser")
        assert program, "chromium is not on PATH"
        flags: list[str] = [*FLAGS, f"--user-data-dir={profile}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        # Chromium reads from descriptor 3 and writes to 4.
        command: list[str] = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags]
        self.process: subprocess.Popen[bytes] = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.unread: bytes = b""
        self.calls: int = 0
        self.events: list[dict[str, Any]] = []
        self.session: dict[str, str] = {}
        target: str = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target, flatten=True)
        for domain in ("Runtime", "Log", "Network", "Page"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        """The browser ends when its pipe does."""
        self.process.communicate(timeout=PATIENCE)

    def call(self, method: str, **params: Any) -> dict[str, Any]:
        self.calls += 1
        request: dict[str, Any] = {"id": self.calls, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.calls:
            self.events.append(message)
        assert "error" not in message, f"{method}: {message['error']}"
        return message["result"]

    def receive(self) -> dict[str, Any]:
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0], "Chromium does not answer"
            chunk: bytes = os.read(self.process.stdout.fileno(), 1 << 20)
            assert chunk, "Chromium has ended"
            self.unread += chunk
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def heard(self, method: str) -> list[dict[str, Any]]:
        """The events of one kind so far."""
        return [event["params"] for event in self.events if event.get("method") == method]

    def go(self, address: str) -> None:
        loads: int = len(self.heard("Page.loadEventFired"))
        self.call("Page.navigate", url=address)
        while len(self.heard("Page.loadEventFired")) == loads:
            self.events.append(self.receive())

    def resize(self, width: int, height: int, phone: bool) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=2, mobile=phone)

    def value(self, script: str) -> Any:
        answer: dict[str, Any] = self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def until(self, check: Callable[[], Any], what: str) -> Any:
        deadline: float = time.monotonic() + PATIENCE
        while not (value := check()):
            # Asking for the text also brings in the events that a check may be waiting for.
            shown: str = self.value("document.body.innerText.slice(-900)")
            assert time.monotonic() < deadline, f"never true: {what}\nThe page ends with:\n{shown}"
            time.sleep(0.05)
        return value

    def wait(self, script: str) -> Any:
        return self.until(lambda: self.value(script), script)

    def find(self, selector: str, text: str = "", then: str = "true") -> Any:
        """Waits until there is such an element `it` for which the script `then` gives something."""
        return self.wait(f"""(it => it && ({then}))([...document.querySelectorAll({json.dumps(selector)})]
            .findLast(it => it.checkVisibility() && it.textContent.includes({json.dumps(text)})))""")

    def tap(self, selector: str, text: str = "") -> None:
        """Presses the middle of an element, once it has come to rest and nothing covers it."""
        middle: str = """(it.scrollIntoView({block: "nearest"}), (box => {
            const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
            return it.contains(document.elementFromPoint(x, y)) && {x, y};
        })(it.getBoundingClientRect()))"""
        point: dict[str, float] = {}
        while point != (point := self.find(selector, text, middle)):
            time.sleep(0.1)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)

    def enter(self, text: str) -> None:
        self.call("Input.insertText", text=text)
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key="Enter", windowsVirtualKeyCode=13)

    def choose_file(self, selector: str, file: Path) -> None:
        node: dict[str, Any] = self.call("Runtime.evaluate", expression=f"document.querySelector({json.dumps(selector)})")
        self.call("DOM.setFileInputFiles", objectId=node["result"]["objectId"], files=[str(file)])

    def screenshot(self, file: Path) -> None:
        file.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
