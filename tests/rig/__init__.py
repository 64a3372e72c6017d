"""The stand-in for Telegram, and the ways to run the bot and a browser, for every Python script of the project.

`tests/browser`, `bench` and `docs/pictures` each have a link to this folder, so that their scripts can import it.
"""
