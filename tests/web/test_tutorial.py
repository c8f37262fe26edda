"""The tutorial's last chapter: its build command makes a page on which the game plays."""

import zipfile

from tutorial import CHAPTERS, follow, write_project

from stepladder.cli.main import main


def test_the_tutorials_game_plays_in_the_browser(site, new_tab, monkeypatch):
    served, address = site
    project = served / "coin_hunt"
    write_project(9, project)
    monkeypatch.chdir(project)
    (command,) = follow(CHAPTERS[10], project)
    main([word for word in command.words[1:] if word != "--serve"])
    with zipfile.ZipFile(project / "dist" / "coin_hunt-web.zip") as zipped:
        assert "index.html" in zipped.namelist()
    game = new_tab().open(f"{address}/coin_hunt/dist/coin_hunt-web/")
    game.start_playing()
    game.tab.keyboard.down("ArrowRight")
    game.until("from stepladder import Score\ntop.world.resource(Score).points >= 1")
    game.until("from stepladder import Projectile\nbool(top.world.query(Projectile))")
    assert not game.errors
