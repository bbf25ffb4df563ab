"""Scenes and a lab's file that several window tests open."""

import json
from pathlib import Path


def ball(mass, radius, position, velocity=(0, 0), **more):
    return {"mass": mass, "radius": radius, "position": position, "velocity": velocity, **more}


def write(folder, balls, width=6, height=4, name="scene", **more):
    path = folder / f"{name}.carom"
    path.write_text(json.dumps({"table": {"width": width, "height": height}, "balls": balls, **more}))
    return path


def write_run(folder: Path, head: str = "t (s),x1 (m),x2 (m)", sign: int = 1) -> Path:
    """A cart at 0.6 m/s hits one of half its mass at 1 s."""
    rows = [f"{t},{(t - 1) * (0.6 if t < 1 else 0.2):.4f},{sign * (0.1 + max(t - 1, 0) * 0.8):.4f}"
            for t in (frame / 50 for frame in range(100))]
    (folder / "carts.csv").write_text("\n".join([head, *rows]))
    return folder / "carts.csv"


THREE_BALLS = [ball(1, 0.3, (1, 2), (3, 0)), ball(2, 0.3, (2.5, 2)), ball(1, 0.3, (4, 2.36))]
CRADLE_PAIR = [ball(1, 0.5, (1, 2), (3.8, 0)), ball(1, 0.5, (3, 2.5)), ball(1, 0.5, (3, 1.5))]
