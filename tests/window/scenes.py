"""Scenes that several window tests open."""

import json


def ball(mass, radius, position, velocity=(0, 0), **more):
    return {"mass": mass, "radius": radius, "position": position, "velocity": velocity, **more}


def write(folder, balls, width=6, height=4, name="scene", **more):
    path = folder / f"{name}.carom"
    path.write_text(json.dumps({"table": {"width": width, "height": height}, "balls": balls, **more}))
    return path


THREE_BALLS = [ball(1, 0.3, (1, 2), (3, 0)), ball(2, 0.3, (2.5, 2)), ball(1, 0.3, (4, 2.36))]
CRADLE_PAIR = [ball(1, 0.5, (1, 2), (3.8, 0)), ball(1, 0.5, (3, 2.5)), ball(1, 0.5, (3, 1.5))]
