"""**Review**, and **Try from here**."""

from collections.abc import Sequence
from contextlib import suppress

from host import Refusal
from host.seating import require_seat
from rules.advice import load_advice
from rules.words import _, cause_of
from storage.records import Finding
from ui.advice import taps
from ui.chronicle import last_turn
from ui.chronicles import opening
from ui.layouts import scenes
from ui.layouts.lobby import title
from ui.page import GOLD, Button, Page, page, rows, turning
from ui.positions import scene_at
from ui.recap import recap
from ui.refusals import NETWORK_ERRORS
from ui.reply import Reply
from ui.room import RoomCog
from ui.router import Router
from ui.words import escape

BARS = 5
NOTHING_FOUND = _.later(
    "The search found no move that was surely a mistake, and none that stood out from the rest."
)


class Review(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(review=self.review, review_page=self.turn_to, retry=self.try_from)

    async def review(self, reply: Reply, match_id: int) -> None:
        posted, shown = None, -1

        async def progress(share: float) -> None:
            nonlocal posted, shown
            if (bars := int(share * BARS)) > shown:
                shown, bar = (
                    bars,
                    page(
                        _("Reviewing your decisions…")
                        + f" {'▰' * bars}{'▱' * (BARS - bars)} {100 * bars // BARS}%"
                    ),
                )
                with suppress(*NETWORK_ERRORS):
                    if posted:
                        await reply.amend(posted, bar)
                    else:
                        posted = await reply.post(bar)

        try:
            result = await self._page(
                reply, match_id, await self.host.review(match_id, reply.person, progress), 0
            )
        except Refusal as refusal:
            if not posted:
                raise
            result = page(escape(cause_of(refusal)))
        await (reply.amend(posted, result) if posted else reply.post(result))

    async def turn_to(self, reply: Reply, match_id: int, number: int) -> None:
        async with self.host.costly(reply.user_id):
            findings = await self.host.review(match_id, reply.person, lambda __: reply.acknowledge())
            await reply.show(await self._page(reply, match_id, findings, number))

    async def _page(self, reply: Reply, match_id: int, findings: Sequence[Finding], number: int) -> Page:
        match, log = await self.host.replay(match_id, reply.person)
        look, seat = self.room.looks[match.game], require_seat(match, reply.user_id)
        if not findings:
            return page(title(look, match), NOTHING_FOUND)
        number = min(number, len(findings) - 1)
        before = log[: findings[number].move]
        start = last_turn([move.seat for move in before], [move.mover for move in before], seat, own=False)
        chronicle = opening(match, before, start)
        game, state = chronicle.game, chronicle.game.load(chronicle.packed)
        everyone, scene = scene_at(match, state, None), scene_at(match, state, seat)
        public = scenes.public_view(look, everyone, recap(look, chronicle, start, everyone, everyone))
        news = recap(look, chronicle, start, scene, everyone)
        advice = load_advice(game, findings[number].advice)
        best, other = (escape(taps(look, scene, line.move)) for line in (advice.best, advice.other))
        if advice.best.move != game.load_move(log[len(before)].move):
            told = _(
                "**A costly decision**\nYou chose {other}. Better was **{best}**.", other=other, best=best
            )
        else:
            told = _(
                "**Your best decision**\nYou chose **{best}**. The next best was {other}.",
                best=best,
                other=other,
            )
            told += ("\n-# " + _("No move of yours was surely a mistake.")) * (len(findings) == 1)
        whole = page(
            (
                f"{title(look, match)}\n-# "
                + _(
                    "Review, {number} of {findings}: judged by what you could see then.",
                    number=number + 1,
                    findings=len(findings),
                )
            ),
            *public.pictures,
            *scenes.hand(look, scene, news),
            scenes.paragraph(
                scenes.news(look, scene, news, more=""), told, escape(look.explain(scene, advice))
            ),
            *rows(Button(_("Try from here"), f"retry:{match_id}:{len(before)}", "go")),
            *turning(f"review:page:{match_id}", number, number + 1 < len(findings)),
            accent=GOLD,
        )
        return whole.as_text() if await self.room.text_mode(reply) else whole

    async def try_from(self, reply: Reply, match_id: int, number: int) -> None:
        async with self.host.costly(reply.user_id):
            await self.delivery.present(
                reply, await self.host.try_from(match_id, reply.person, number, reply.message_id)
            )
