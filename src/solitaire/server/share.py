"""The address and QR code that let another device in."""

import segno
from fastapi import APIRouter, HTTPException, Request, Response

from solitaire.server.players import SHARE_SECRET
from solitaire.server.site import RunningServer, TheServer
from solitaire.service.pages import Invitation

router = APIRouter(prefix="/api/share")


@router.get("", response_model=None)
def read_invitation(site: TheServer) -> Invitation:
    _require_sharing(site)
    link = f"{site.address}/?key={site.keys.secret(SHARE_SECRET)}"
    return {"link": link, "code": segno.make(link).svg_data_uri(scale=6, light="#fff")}


@router.post("/renew", response_model=None)
def renew_invitation(site: TheServer, request: Request, response: Response) -> Invitation:
    """Make a new secret. Every other device is shut out until it gets the new code."""
    _require_sharing(site)
    site.keys.renew(SHARE_SECRET)
    response.headers.append("Set-Cookie", site.players.share_cookie(request))
    return read_invitation(site)


def _require_sharing(site: RunningServer) -> None:
    if site.policy.mode != "share":
        raise HTTPException(404, "this server is not shared; start it with 'solitaire serve --share'")
