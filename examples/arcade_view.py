"""A Stepladder world in your own arcade.View, with Arcade's sprites and GUI, and a plain esper Processor.

Run with the arrows and jump with Space. The level, hero and coins are the world's; the bee and the GUI are Arcade's.
"""

import arcade
import arcade.gui
import esper

import stepladder as sl

LEVEL = """
    ..........o.o.......
    .....o...#####......
    ....---.............
    .@..............o...
    ####################
"""
ACTIONS = {arcade.key.LEFT: "left", arcade.key.RIGHT: "right", arcade.key.SPACE: "jump"}
SCALE = 3  # window pixels for each of the world's


class Magnet(esper.Processor):
    """Pulls nearby coins to the hero. It is plain esper, except that `process` is given the tick."""

    def process(self, tick):
        for _, (_, hero) in esper.get_components(sl.Player, sl.Position):
            for _, (_, coin) in esper.get_components(sl.Pickup, sl.Position):
                if abs(hero.x - coin.x) < 40 and abs(hero.y - coin.y) < 40:
                    coin.x += (hero.x - coin.x) * 4 * tick.dt
                    coin.y += (hero.y - coin.y) * 4 * tick.dt


game = sl.Game("In an Arcade View", levels=[LEVEL], systems=[Magnet()])


class GameView(arcade.View):
    def __init__(self):
        super().__init__()
        self.world = game.load()
        self.renderer = sl.Renderer(self.window, resolution=(320, 180))

        self.bee = arcade.Sprite(":resources:images/enemies/bee.png", scale=0.4, center_x=480, center_y=400)
        self.sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self.sprites.append(self.bee)

        self.label = arcade.gui.UILabel("Coins: 0", font_size=20, text_color=arcade.color.BLACK)
        self.button = arcade.gui.UIFlatButton(text="Drop a coin", width=160)
        self.button.push_handlers(on_click=self.drop_coin)
        self.ui = arcade.gui.UIManager()
        corners = self.ui.add(arcade.gui.UIAnchorLayout())
        corners.add(self.label, anchor_x="left", anchor_y="top", align_x=16, align_y=-16)
        corners.add(self.button, anchor_x="right", anchor_y="top", align_x=-16, align_y=-16)

        self.world.subscribe(sl.Collected, self.show_score)

    def drop_coin(self, event):
        """From Arcade to the world."""
        x = self.world.random.randint(20, 300)
        sl.spawn_prefab(self.world, "Pickup", x, 170, sl.Velocity(), sl.Gravity(), sl.Body(bounce=0.5))

    def show_score(self, event):
        """From the world to Arcade."""
        self.label.text = f"Coins: {self.world.resource(sl.Score).points}"

    def on_show_view(self):
        self.ui.enable()

    def on_hide_view(self):
        self.ui.disable()
        self.world.input.clear()  # or a key that is let go in another View would stay held

    def on_key_press(self, symbol, modifiers):
        if symbol in ACTIONS:
            self.world.input.press(ACTIONS[symbol])

    def on_key_release(self, symbol, modifiers):
        if symbol in ACTIONS:
            self.world.input.release(ACTIONS[symbol])

    def on_update(self, delta_time):
        self.world.advance(delta_time)
        for _, (_, hero) in self.world.query(sl.Player, sl.Position):
            x, y = self.renderer.canvas.to_screen(self.world, hero.x, hero.y + 24)
            self.bee.position = arcade.math.lerp_2d(self.bee.position, (x * SCALE, y * SCALE), min(3 * delta_time, 1))

    def on_draw(self):
        self.renderer.draw(self.world)  # first, because it fills the window
        self.sprites.draw()
        self.ui.draw()


if __name__ == "__main__":
    window = arcade.Window(320 * SCALE, 180 * SCALE, game.title)
    window.run(GameView())
