#!/usr/bin/env python3
"""Plays a family's knockout to its champion, through a kill: `knockout.py BINARY [SCREENSHOT_FOLDER]`.

Dad is on Telegram, Grandpa and Minjun are in the group's room, and Grandma has no phone.
"""

import re
import sys
from contextlib import closing

from rig.mini_app import Service
from rig.phone import first_phone
from rig.standin import OWNER

GROUP = {"id": -100}
DAD = OWNER["user"] | {"first_name": "아빠"}
# Cho mates with the last of these, if both have chosen the first setup.
MATE = ["0191", "1626", "9194", "4142", "7565", "2516", "9414"]


def main(binary, screenshots=None):
    with closing(Service(binary)) as service, first_phone((320, 568), screenshots) as grandpa:
        group, minjun = Group(service), grandpa.another((390, 760))
        group.say("/room")
        link = re.search(r"http://\S+/r/\w+", group.hear("/r/").text)[0]
        for phone, name in [(grandpa, "할아버지"), (minjun, "민준")]:
            phone.speak("ko")
            phone.join(link, name)
        sign_up(group, grandpa, minjun)
        play_in_the_room(service, grandpa, minjun)
        record_the_wooden_game(group, grandpa)
        play_the_final(group, grandpa, minjun)
        keep_talk_apart(group, grandpa)
        for phone in (grandpa, minjun):
            phone.has_no_faults()
    print("knockout: ok")


class Group:
    """The Telegram group, as Dad uses it."""

    def __init__(self, service):
        self.service = service
        self.heard = []

    def say(self, text):
        self.service.loop.call_soon_threadsafe(self.service.bot.service.say, GROUP["id"], DAD, text)

    def hear(self, words):
        while True:
            self.heard.append(post := self.service.hear(GROUP, ""))
            if words in re.sub("<[^>]*>", "", post.text):
                return post


def sign_up(group, grandpa, minjun):
    """Seeds follow the order of entry, so Dad meets Grandma, and Grandpa meets Minjun."""
    group.say("/knockout")
    grandpa.say("우승은 내 차지다")
    grandpa.press_key("참가 1명", "참가")
    minjun.find("article.bot", "참가 2명")
    minjun.press("#contests")
    minjun.press("#say-knockout")
    minjun.find("article.mine", "/토너먼트", "it.nextElementSibling?.matches('.bot')")
    minjun.press_key("참가 2명", "참가")
    grandpa.find("article.bot", "참가 3명")
    group.say("/knockout add 할머니")
    grandpa.find("article.bot", "참가 4명", "it.textContent.includes('할머니')")
    grandpa.look("sign-up")
    group.say("/knockout start")
    group.hear("(나무판)")


def ask_to_play(phone, opponent):
    phone.press("#strip .knockout", opponent)
    phone.find("article.mine", "/토너먼트 두기")


def set_up(phone):
    phone.press("#strip .move", "상차림")
    phone.press_on_board("#setups button", "안상")
    phone.press_on_board("#prompt button", "이대로")
    phone.on_board("main", then="!it.querySelector('#setups').checkVisibility()")


def play_in_the_room(service, grandpa, minjun):
    ask_to_play(grandpa, "민준")
    grandpa.look("bracket")
    ask_to_play(minjun, "할아버지")
    set_up(minjun)
    set_up(grandpa)
    for ply, move in enumerate(MATE):
        if ply == 3:
            service.bot.kill()
            # Grandpa leaves his board, and writes while the bot is down.
            grandpa.press("#leave")
            grandpa.find("body.offline")
            grandpa.tap("#text")
            grandpa.enter("민준아 어서 둬라")
            grandpa.find("#pending .sending")
            grandpa.look("down")
            service.run(service.bot.start())
            minjun.find("#unread", "1")
            minjun.on_board("main:not(.offline)")
        (minjun if ply % 2 else grandpa).move_on_board(move)
        if ply == 3:
            grandpa.press("#strip .move", "민준")
        (grandpa if ply % 2 else minjun).on_board("#moves", then=f"it.children.length == {ply + 1}")
    for phone in (grandpa, minjun):
        phone.on_board("#prompt", "외통")
        phone.press("#leave")
        phone.find("article.bot", "7수 만에 외통")
        assert phone.value("document.querySelector('#content').textContent.split('어서 둬라').length") == 2


def record_the_wooden_game(group, grandpa):
    group.hear("7수 만에 외통")
    group.say("/knockout result 아빠 할머니 win")
    grandpa.find("#strip .knockout", "아빠")


def play_the_final(group, grandpa, minjun):
    """Dad types his moves on Telegram, and Grandpa makes his by the buttons under the room's board."""
    group.say("/knockout play")
    ask_to_play(grandpa, "아빠")
    grandpa.find("#strip .move", "상차림")
    grandpa.press_key("마와 상", "안상")
    group.hear("한의 상차림")
    group.say("/setup 1")
    for ply, move in enumerate(MATE):
        if ply % 2:
            grandpa.find("#strip .move", "내가 둘 차례")
            grandpa.find("article.bot:last-child", f"{ply}. {MATE[ply - 1][:2]}")
            grandpa.shows_whole_picture()
            grandpa.press_key(f"{ply}. {MATE[ply - 1][:2]}", move[:2])
            grandpa.press_key("어디로", move[2:])
            group.hear(f"{ply + 1}. {move[:2]}")
        else:
            group.say(f"/m {move}")
    assert "아빠" in group.hear("우승").text
    for phone in (grandpa, minjun):
        phone.find("article.bot", "우승", "it.querySelector('.text').textContent.includes('아빠')")
        phone.wait("!document.querySelector('#strip :is(.move, .knockout, .theirs)')")
    grandpa.shows_whole_picture()
    grandpa.look("champion")


def keep_talk_apart(group, grandpa):
    group.say("오늘 저녁은 내가 쏜다")
    group.say("/champions")
    assert "아빠" in group.hear("역대").text
    grandpa.find("article.bot", "역대")
    assert "쏜다" not in grandpa.value("document.body.textContent")
    assert not [post.text for post in group.heard if "내 차지" in post.text or "어서 둬라" in post.text]


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
