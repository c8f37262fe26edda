"""Tools that examine a Game. They ask what role a component has, and name no feature's class."""
