"""The one converter between typed values and plain data, for prefabs, settings, sent events and save files.

`annotations` says what a type allows, `decode` and `encode` follow that, and `policy` holds what differs by use.
"""
