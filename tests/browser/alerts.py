#!/usr/bin/env python3
"""A guest turns notifications on and sends "your move": `alerts.py BINARY [SCREENSHOT_FOLDER]`.

Chromium's own push client would call Google, so the page gets one whose endpoint is on loopback.
"""

import json
import queue
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from rig.chromium import PATIENCE
from rig.phone import first_phone
from rig.room import Member, rooms

PUSH_CLIENT = """
    const subscription = {
        endpoint: "SERVICE/phone",
        options: {},
        keys: {
            p256dh: "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
            auth: "BTBZMqHH6r4Tts7J_aSIgg",
        },
        unsubscribe: async () => localStorage.removeItem("subscribed"),
    };
    PushManager.prototype.getSubscription = async () => localStorage.subscribed ? subscription : null;
    PushManager.prototype.subscribe = async ({applicationServerKey}) =>
        (localStorage.subscribed = applicationServerKey.length, subscription);
"""
KOREAN = "localStorage['board-language'] = 'ko';"
IPHONE = "delete window.PushManager; navigator.standalone = false;"
NO_SHARING = "navigator.share = undefined; delete Navigator.prototype.clipboard;"
NOTE_COPIES = "addEventListener('copy', () => window.copied = document.activeElement.value)"
SHOWN = """navigator.serviceWorker.ready.then(it => it.getNotifications())
    .then(all => all.map(it => [it.title, it.data]))"""


class PushService(BaseHTTPRequestHandler):
    pushes = queue.Queue()

    def do_POST(self):
        self.pushes.put(self.rfile.read(int(self.headers["content-length"])))
        self.send_response(201)
        self.end_headers()

    def log_message(self, *_):
        """Stays quiet."""


def main(binary, screenshots=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), PushService) as service:
        threading.Thread(target=service.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{service.server_port}"
        with rooms(binary, JANGGI_PUSH_TEST_URL=url) as bot, first_phone((320, 568), screenshots) as guest:
            host = Member(bot.owner_link, "큰아버지")
            guest.call("Page.addScriptToEvaluateOnNewDocument", source=KOREAN + PUSH_CLIENT.replace("SERVICE", url))
            link = take_the_seat(host, guest)
            turn_notifications_on(host, guest, link)
            nudge = send_your_move(host, guest)
            open_in_kakaotalk(guest.another((360, 740)), nudge)
            add_to_the_home_screen(guest, guest.another((390, 760)))
            guest.has_no_faults()
        service.shutdown()
    print("alerts: ok")


def take_the_seat(host, guest):
    host.say("/invite 4k4/9/1c5c1/p3p3p/9/9/P3P3P/1C5C1/4K4/R7R w")
    link = re.search(r"http://\S+", host.hears("http://")["text"])[0]
    guest.go(link)
    guest.give_name("이모")
    guest.press("#welcome footer button")
    guest.find("#nudge")
    guest.look("alerts-waiting")
    return link


def turn_notifications_on(host, guest, link):
    guest.call("Browser.grantPermissions", origin=host.address, permissions=["notifications"])
    guest.call("ServiceWorker.enable")
    guest.press("#prompt button", "차례 알림")
    guest.find("dialog[open]", "화면을 닫아 두어도")
    guest.look("alerts-off")
    guest.press("dialog footer button", "알림 켜기")
    guest.find("#toast", "알림을 켰어요")
    assert guest.value("localStorage.subscribed") == "65"

    # The stand-in's message would have to come through Chromium's own client, so the worker is handed its like.
    registration = guest.heard("ServiceWorker.workerRegistrationUpdated")[-1]["registrations"][0]
    assert registration["scopeURL"] == f"{host.address}/"
    for title in ("first", "second"):
        push = {"title": title, "body": "", "page": link.removeprefix(f"{host.address}/"), "tag": "a", "lang": "ko"}
        ids = {"origin": host.address, "registrationId": registration["registrationId"]}
        guest.call("ServiceWorker.deliverPushMessage", **ids, data=json.dumps(push))
        guest.until(lambda title=title: guest.value(SHOWN) == [[title, link]], "one notification is shown")

    guest.value("Object.defineProperty(document, 'hidden', {value: true})")
    guest.value("document.dispatchEvent(new Event('visibilitychange'))")
    guest.until(lambda: any("away" in it["response"]["url"] for it in guest.heard("Network.responseReceived")), "away")
    host.say("/m 79 78")
    assert PushService.pushes.get(timeout=PATIENCE)
    guest.reload()
    guest.press("#menu")
    guest.press("dialog button", "차례 알림")
    guest.find("dialog footer button", "알림 끄기")
    guest.press("#close")


def send_your_move(host, guest):
    guest.tap_points("41", "42")
    guest.value("navigator.share = async ({text}) => window.shared = text")
    guest.press("#nudge")
    shared = guest.wait("window.shared")
    guest.value(NO_SHARING + NOTE_COPIES)
    guest.press("#nudge")
    guest.find("#toast", "복사했어요")
    copied = guest.value("copied")
    assert copied.startswith("장기 둘 차례예요!\n") and copied != shared
    guest.value("document.execCommand = () => false")
    guest.press("#nudge")
    guest.find("dialog input", then="it.value.includes('?turn=')")
    guest.look("alerts-by-hand")
    guest.press("#close")

    link = copied.split("\n")[1]
    page = host.fetch(link.removeprefix(host.address)).decode()
    picture = host.fetch(re.search(r'og:image" content="([^"]+)', page)[1].removeprefix(host.address))
    if guest.screenshots:
        Path(guest.screenshots, "alerts-preview.png").write_bytes(picture)
        Path(guest.screenshots, "alerts-icon.png").write_bytes(host.fetch("/icon.png"))
    return link


def open_in_kakaotalk(phone, link):
    """Whoever is not known there only watches, and is offered their own browser."""
    phone.call("Emulation.setUserAgentOverride", userAgent="Mozilla/5.0 KAKAOTALK 10.8.3", acceptLanguage="ko")
    phone.go(link)
    phone.find("#prompt button", "내 브라우저에서 두기")
    phone.find("#prompt", "구경하고 있어요")
    phone.look("alerts-kakaotalk")


def add_to_the_home_screen(guest, app):
    """The app is a browser with no cookie, which starts where the manifest says."""
    guest.call("Page.addScriptToEvaluateOnNewDocument", source=IPHONE)
    guest.reload()
    guest.press("#prompt button", "차례 알림")
    guest.look("alerts-iphone")
    guest.press("dialog footer button", "홈 화면에")
    guest.find("dialog[open]", "공유 버튼")
    guest.look("alerts-iphone-steps")
    manifest = guest.call("Page.getAppManifest")
    assert not manifest["errors"] and "#" not in guest.value("location.href"), manifest
    app.go(manifest["manifest"]["startUrl"])
    app.press("dialog footer button")
    app.find("#nudge")


if __name__ == "__main__":
    main(*sys.argv[1:])
