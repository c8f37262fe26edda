"""From files to worlds: levels, sheets, prefabs and saves."""
