"""All that lies over the room: bars, maps, notices and overlays."""
