"""Settings of the routing between stages."""

from typing import Annotated

from msgspec import Meta

from siftline.contract.section import Section


class RoutingSettings(Section, frozen=True):
    ocr: Annotated[bool, Meta(description="Send pictures with text to OCR. Off, that text stays unread.")] = (
        True
    )
    escalate: Annotated[bool, Meta(description="Send doubts to the judge. Off, they stay undecided.")] = True
    audit_share: Annotated[
        float,
        Meta(
            ge=0, le=1, description="The share of settled items that the judge checks too, for the miss rate."
        ),
    ] = 0.001
    policy_aware: Annotated[
        bool, Meta(description="Skip OCR and the judge where their answer could not change the action.")
    ] = True
    max_ocr_views: Annotated[
        int, Meta(ge=1, description="The most frames, pages or tiles of one media entry that OCR reads.")
    ] = 48
    max_judged_views: Annotated[
        int, Meta(ge=1, description="The most frames, pages or tiles that the judge sees for one doubt.")
    ] = 3
