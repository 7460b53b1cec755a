"""What a table agrees on before the game."""

from __future__ import annotations

from typing import Literal

from attrs import field, frozen

from plaguecore.games.iberia.components import Disease, Role
from plaguecore.kit import about


@frozen
class Options:
    """The difficulty, the two challenges, the pauses for events, and the roles."""

    epidemics: Literal[4, 5, 6] = field(
        default=4, metadata=about("Epidemic cards: 4 is introductory, 5 standard and 6 heroic.")
    )
    influx: bool = field(
        default=False, metadata=about("The Influx of Patients challenge: hospitals draw patients.")
    )
    historical_diseases: int | tuple[Disease, ...] = field(
        default=0,
        metadata=about(
            "The Historical Diseases challenge: how many to draw, 0 to 4, or which of cholera, "
            "malaria, typhus and yellow_fever.",
            examples=[0, 1, 2, 3, 4, ("cholera",), ("malaria", "typhus"), ("yellow_fever",)],
        ),
    )
    event_windows: Literal["key", "all"] = field(
        default="key",
        metadata=about(
            "Where play pauses for events after the actions: at key moments, or at all of them."
        ),
    )
    roles: tuple[Role, ...] = field(
        default=(),
        metadata=about(
            "Roles in seat order, such as nurse,sailor. Seats left over are dealt one.",
            examples=[
                (),
                ("nurse", "railwayman"),
                ("sailor", "politician"),
                ("royal_academy_scientist",),
                ("rural_doctor", "agronomist"),
            ],
        ),
    )
